import { GERMAN_ANSWERING } from './de/answering.ts';
import { ENGLISH_ANSWERING } from './en/answering.ts';
import { SPANISH_ANSWERING } from './es/answering.ts';
import { FRENCH_ANSWERING } from './fr/answering.ts';
import type { Language } from './language.ts';
import { PORTUGUESE_ANSWERING } from './pt/answering.ts';

/** Each list is in lower case, without accents, and parted by spaces. */
export interface AnsweringWords {
  /** Words that bring in a condition or a warning. */
  restricting: string;
  /** What people call each kind of value. A text that gives an address seldom says "address". */
  names: Record<'address' | 'phone' | 'email' | 'money' | 'hours', string>;
  /** The one name, as it is written, of the values that a text is mostly there to give. */
  labels: Record<'address' | 'phone' | 'email', string>;
}

export const ANSWERING_WORDS: Record<Language, AnsweringWords> = {
  en: ENGLISH_ANSWERING,
  de: GERMAN_ANSWERING,
  fr: FRENCH_ANSWERING,
  es: SPANISH_ANSWERING,
  pt: PORTUGUESE_ANSWERING,
};
