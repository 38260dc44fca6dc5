import { marked } from 'marked';
import type { Passage } from '../../reading/passages.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import { simplifyHtml } from './markup.ts';

const WRITTEN_ADDRESS =
  /(?:https?:\/\/|www\.)[\w\-./?%&=#:~+@;]*[\w/=]|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/gi;

/** A model's answer as simple HTML, with no link or written-out address that the passage doesn't hold. */
export function toAnswerHtml(answer: string, passage: Passage): string {
  const known = addressesIn(passage);
  // Models slip into Markdown or plain text whatever they are asked for.
  const html = marked.parse(answer, { async: false });
  return simplifyHtml(html, (href) => known.get(canonical(href))).replace(/(?<=^|>)[^<]+/g, (text) =>
    text.replace(WRITTEN_ADDRESS, (address) => (known.has(canonical(htmlToText(address))) ? address : '')),
  );
}

/** Maps each address, in its canonical form, to the target that the passage gives it. */
function addressesIn({ html, text }: Passage): Map<string, string> {
  const known = new Map<string, string>();
  for (const [address] of text.matchAll(WRITTEN_ADDRESS)) {
    const scheme = /^https?:/i.test(address) ? '' : address.includes('@') ? 'mailto:' : 'https://';
    known.set(canonical(address), scheme + address);
  }
  simplifyHtml(html, (href) => {
    known.set(canonical(href), href);
    return href;
  });
  return known;
}

function canonical(address: string): string {
  return address
    .trim()
    .replace(/^(?:https?:\/\/|mailto:)/i, '')
    .replace(/\/$/, '');
}
