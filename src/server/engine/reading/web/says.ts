import type { DetailWords } from '../../languages/detail-words.ts';
import { inAnyLanguage } from '../../languages/details.ts';
import { foldInPlace } from '../../text/values/patterns.ts';

type Part = keyof DetailWords['patterns'];

/** Gives the offset at which a text first holds one of these words, in any language, or -1. */
export function placeOf(part: Part): (text: string) => number {
  const pattern = new RegExp(`\\b${inAnyLanguage(part)}(?!\\w)`);
  return (text) => foldInPlace(text).search(pattern);
}

export function mentions(part: Part): (text: string) => boolean {
  const find = placeOf(part);
  return (text) => find(text) >= 0;
}

/** Whether a text is made of these words alone. */
export function saysOnly(...parts: Part[]): (text: string) => boolean {
  const pattern = new RegExp(`\\b(?:${parts.map(inAnyLanguage).join('|')})(?!\\w)`, 'g');
  return (text) => !/[\p{L}\d]/u.test(foldInPlace(text).replace(pattern, ''));
}

/** Whether a link's address names a contact page. */
export function leadsToContact(href: string): boolean {
  return /(?:^|[/#_-])[ck]onta[ck]?t[^/]*\/?$/i.test(
    href.replace(/^(?:https?:)?\/\/[^/]*|^mailto:.*|\?.*/g, ''),
  );
}
