import { ANSWERING_WORDS } from '../languages/answering.ts';
import { detectLanguage } from '../text/detect-language.ts';
import { findValues } from '../text/values/kinds.ts';
import { termsOf } from './word-index.ts';

/** The kinds of value that people ask for. */
export const HELD = ['money', 'hours', 'duration', 'address', 'phone', 'email'] as const;
export type Held = (typeof HELD)[number];

/** The opening of an article shows what it is for. Further on, it holds a little of everything. */
const READ_CHARS = 1200;
const NAME = /(?<![\p{L}\p{N}])\p{Lu}\p{Ll}{2,20}(?: \p{Lu}\p{Ll}{2,20}){1,4}/gu;

/** Names are shortened to their initials, or two words to their beginnings, as in "Amex". */
function shortForms(text: string): string[] {
  return [...text.matchAll(NAME)].flatMap(([name]) => {
    const words = name.split(' ');
    return words.length > 2
      ? words.map((word) => word[0]).join('')
      : words.map((word) => word.slice(0, 2)).join('');
  });
}

export interface Holdings {
  holds: Held[];
  /** The names of its contact details, which count as part of its heading. */
  labels: string[];
  /** Terms by which it is sought although it doesn't have them: "price" for a text that gives one. */
  hidden: string[];
}

export function readHoldings(text: string): Holdings {
  const kinds = new Set(
    findValues(text.slice(0, READ_CHARS)).map(({ kind }) => (kind === 'time' ? 'hours' : kind)),
  );
  const holds = HELD.filter((kind) => kinds.has(kind));
  const { names, labels } = ANSWERING_WORDS[(holds.length > 0 && detectLanguage(text)) || 'en'];
  const ofHeld = (words: Partial<Record<Held, string>>): string[] =>
    holds.flatMap((kind) => words[kind] ?? []);
  return {
    holds,
    labels: ofHeld(labels),
    hidden: termsOf([...ofHeld(names), ...shortForms(text)].join(' ')),
  };
}
