import { htmlToText } from '../../src/server/engine/reading/plain-text.ts';

/** A longer reply leaves the finding to the visitor. */
const MOST_WORDS = 150;

export function holdsFact(html: string, fact: RegExp): boolean {
  const words = htmlToText(html).split(/\s+/);
  return words.length < MOST_WORDS && fact.test(words.join(' '));
}
