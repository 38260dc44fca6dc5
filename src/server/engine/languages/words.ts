import { GERMAN_WORDS } from './de/words.ts';
import { ENGLISH_WORDS } from './en/words.ts';
import { SPANISH_WORDS } from './es/words.ts';
import { FRENCH_WORDS } from './fr/words.ts';
import type { Language, Words } from './language.ts';
import { PORTUGUESE_WORDS } from './pt/words.ts';

export const WORDS: Record<Language, Words> = {
  en: ENGLISH_WORDS,
  de: GERMAN_WORDS,
  fr: FRENCH_WORDS,
  es: SPANISH_WORDS,
  pt: PORTUGUESE_WORDS,
};
