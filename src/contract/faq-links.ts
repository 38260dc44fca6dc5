import { escapeHtml } from './escape-html.ts';
import { faqAnchor } from './publishing.ts';

// Sanitised HTML writes each link in this one way.
const FAQ_LINK = /<a href="#faq-(\d+)(?::([^"]*))?">(.*?)<\/a>/gs;

/** How a link to another FAQ is stored: by its id, which no change of its address touches, and perhaps a heading's. */
export function faqLink(id: number, heading = ''): string {
  return `#${faqAnchor(id)}${heading && `:${heading}`}`;
}

export function linkedFaqIds(html: string): number[] {
  return Array.from(html.matchAll(FAQ_LINK), ([, id]) => Number(id));
}

/** Gives each link to an FAQ its address. Of one that has none, only the words stay. */
export function resolveFaqLinks(html: string, addressOf: (id: number) => string | undefined): string {
  return html.replace(FAQ_LINK, (_, id: string, heading: string | undefined, words: string) => {
    const address = addressOf(Number(id));
    if (address === undefined) return words;
    const part = heading ? (address.startsWith('#') ? ':' : '#') + heading : '';
    return `<a href="${escapeHtml(address)}${part}">${words}</a>`;
  });
}
