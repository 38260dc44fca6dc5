import { htmlToText } from '../plain-text.ts';
import { type HtmlElement, toHtml } from '../tree.ts';
import { parsePage, type WebPage } from '../web/page.ts';
import { tidy } from '../web/tidy.ts';
import { findAll, lineOf } from '../web/walk.ts';
import { type FoundFaq, toAnswer } from './found.ts';
import { textIn, walkJson } from './from-json.ts';

function parseScript(script: string): unknown {
  // Templates leave raw line breaks in strings and commas before a bracket, which search engines forgive.
  const mended = script
    .replace(/^[^[{]*(?:<!\[CDATA\[[^[{]*)?/, '')
    .replace(/\p{Cc}/gu, ' ')
    .replace(/(["\]}])\s*,\s*(?=[\]}])/g, '$1');
  try {
    return JSON.parse(mended.slice(0, Math.max(mended.lastIndexOf('}'), mended.lastIndexOf(']')) + 1));
  } catch {
    return undefined;
  }
}

function fromJsonLd({ structured, base }: WebPage): FoundFaq[] {
  const found: FoundFaq[] = [];
  walkJson(structured.map(parseScript), (entry) => {
    if (!/\bQuestion\b/i.test(String(entry['@type']))) return false;
    const written = textIn(entry.acceptedAnswer ?? entry.suggestedAnswer);
    const markup = /&lt;\/?(?:p|a|br|li)\b/.test(written) ? htmlToText(written) : written;
    const answer = toHtml(tidy(parsePage(toAnswer(markup)).body.children, { base, media: true }));
    found.push({ question: htmlToText(toAnswer(textIn(entry.name ?? entry.text))), answer });
    return true;
  });
  return found;
}

function fromMicrodata({ body, base }: WebPage): FoundFaq[] {
  const property = (node: HtmlElement, name: RegExp): HtmlElement | undefined =>
    findAll(node, ({ attributes }) => name.test(attributes.itemprop ?? attributes.property ?? ''))[0];
  const items = findAll(body, ({ attributes }) =>
    /\bQuestion$/.test(attributes.itemtype ?? attributes.typeof ?? ''),
  );
  return items.flatMap((item) => {
    const name = property(item, /\bname\b/);
    const answer = property(item, /(?:accepted|suggested)Answer/);
    if (!name || !answer) return [];
    const text = property(answer, /\btext\b/) ?? answer;
    const nodes = text.attributes.content ? [text.attributes.content] : [text];
    return [
      {
        question: name.attributes.content ?? lineOf(name),
        answer: toHtml(tidy(nodes, { base, media: true })),
      },
    ];
  });
}

/** The FAQs that a page declares to search engines. */
export function declaredFaqs(page: WebPage): FoundFaq[] {
  return [...fromJsonLd(page), ...fromMicrodata(page)].filter(({ question }) => question.trim());
}
