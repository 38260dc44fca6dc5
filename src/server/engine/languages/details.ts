import { GERMAN_DETAILS } from './de/details.ts';
import type { DetailWords } from './detail-words.ts';
import { ENGLISH_DETAILS } from './en/details.ts';
import { SPANISH_DETAILS } from './es/details.ts';
import { FRENCH_DETAILS } from './fr/details.ts';
import type { Language } from './language.ts';
import { PORTUGUESE_DETAILS } from './pt/details.ts';

export const DETAILS: Record<Language, DetailWords> = {
  en: ENGLISH_DETAILS,
  de: GERMAN_DETAILS,
  fr: FRENCH_DETAILS,
  es: SPANISH_DETAILS,
  pt: PORTUGUESE_DETAILS,
};

/** One pattern for all languages, because a site mixes them and a line of a footer is too short to tell. */
export function inAnyLanguage(part: keyof DetailWords['patterns']): string {
  return `(?:${Object.values(DETAILS)
    .map(({ patterns }) => patterns[part])
    .join('|')})`;
}
