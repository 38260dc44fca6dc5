import { marked } from 'marked';
import { simplifyHtml } from '../../llm/markup.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import { sentenceBreaks } from '../../text/sentences.ts';

const BLOCK_TAG = /<\/?(?:p|br|div|ul|ol|li|h\d|table|tr)\b[^<>]*>|^```.*\n/gim;
const FOOTNOTE = / ?\[\d(?:, ?\d)*\](?!\()/g;

/** The sentences of a reply, whose last may still be growing. One that starts a line starts with its line break. */
export function toSentences(written: string): string[] {
  // Models slip into HTML whatever they are asked for. A tag that is still arriving waits.
  const text = written
    .replace(/<li>/gi, '\n- ')
    .replace(BLOCK_TAG, '\n')
    .replace(FOOTNOTE, '')
    .replace(/<\/?[a-z][^<>]*$|<\/?$/i, '');
  const starts = [0, ...sentenceBreaks(text)];
  return starts.map(
    (start, at) =>
      (/\n\s*$/.test(text.slice(0, start)) ? '\n' : '') + text.slice(start, starts[at + 1]).trim(),
  );
}

function bare(address: string): string {
  return address.replace(/^(?:https?:\/\/|mailto:|tel:|sms:|\W+)|(?<!\W)\W+$/gi, '');
}

/** Turns a model's sentence into inline HTML. Of a link that the source lacks, only the words stay. */
export function withLinksOf(sourceHtml: string): (sentence: string) => string {
  const linked = new Map<string, string>();
  simplifyHtml(sourceHtml, (href) => linked.set(bare(href), href) && href);
  const writtenOut = new Set(
    htmlToText(sourceHtml)
      .split(/\s/)
      .filter((word) => /\w[.@]\w/.test(word))
      .map(bare),
  );

  return (sentence) => {
    const line = sentence
      .trim()
      .replace(/^#+ /, '')
      .replace(/^[-*] /, '• ');
    const html = marked.parseInline(line, { async: false }).replaceAll('**', '');
    return simplifyHtml(
      html,
      (href) => linked.get(bare(href)) ?? (writtenOut.has(bare(href)) ? href : undefined),
    );
  };
}
