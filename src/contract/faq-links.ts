import { escapeHtml } from './escape-html.ts';
import { faqAnchor } from './publishing.ts';

// Sanitised HTML writes each link in this one way.
const FAQ_LINK = /<a href="#faq-(\d+)">(.*?)<\/a>/gs;

/** How a link to another FAQ is stored: by its id, which no change of its address touches. */
export function faqLink(id: number): string {
  return `#${faqAnchor(id)}`;
}

export function linkedFaqIds(html: string): number[] {
  return Array.from(html.matchAll(FAQ_LINK), ([, id]) => Number(id));
}

/** Gives each link to an FAQ its address. Of one that has none, only the words stay. */
export function resolveFaqLinks(html: string, addressOf: (id: number) => string | undefined): string {
  return html.replace(FAQ_LINK, (_, id: string, words: string) => {
    const address = addressOf(Number(id));
    return address === undefined ? words : `<a href="${escapeHtml(address)}">${words}</a>`;
  });
}
