import { GERMAN_PHRASING } from '../languages/de/phrasing.ts';
import { DETAILS } from '../languages/details.ts';
import { ENGLISH_PHRASING } from '../languages/en/phrasing.ts';
import { SPANISH_PHRASING } from '../languages/es/phrasing.ts';
import { FRENCH_PHRASING } from '../languages/fr/phrasing.ts';
import { LANGUAGES, type Language } from '../languages/language.ts';
import type { Phrasing } from '../languages/phrasing.ts';
import { PORTUGUESE_PHRASING } from '../languages/pt/phrasing.ts';
import { fold } from '../text/words.ts';

export const PHRASING: Record<Language, Phrasing> = {
  en: ENGLISH_PHRASING,
  de: GERMAN_PHRASING,
  fr: FRENCH_PHRASING,
  es: SPANISH_PHRASING,
  pt: PORTUGUESE_PHRASING,
};

type List = keyof Phrasing['words'] | 'reviews' | 'contact' | 'closed';

/** Looks a text up in a language's word lists. Without a language, it finds nothing. */
export interface Phrasebook {
  language: Language | undefined;
  count(list: List, text: string): number;
  has(list: List, text: string): boolean;
  opens(list: List, text: string): boolean;
  /** Whether the text has no other words. */
  isOnly(list: List, text: string): boolean;
}

const patterns = new Map<string, RegExp>();
/** One text is looked up in several lists in a row. */
let last = { text: '', folded: '' };

function createPhrasebook(language: Language | undefined): Phrasebook {
  function find(list: List, text: string, shape: string): number {
    if (!language) return 0;
    const key = `${language} ${list} ${shape}`;
    let pattern = patterns.get(key);
    if (!pattern) {
      const words = { ...DETAILS[language].patterns, ...PHRASING[language].words }[list];
      pattern = new RegExp(
        shape.replace('X', () => `(?:${words})`),
        'g',
      );
      patterns.set(key, pattern);
    }
    if (text !== last.text) last = { text, folded: fold(text) };
    return last.folded.match(pattern)?.length ?? 0;
  }
  const count = (list: List, text: string): number => find(list, text, '\\bX\\b');
  return {
    language,
    count,
    has: (list, text) => count(list, text) > 0,
    opens: (list, text) => find(list, text, '^\\W*X\\b(?!-(?!nous|vous|nos|se))') > 0,
    // The words are bounded, since a failing match tries every way to part them.
    isOnly: (list, text) => text.length < 80 && find(list, text, '^\\W*(?:X(?:\\W+|$)){1,8}$') > 0,
  };
}

const BOOKS = new Map([...LANGUAGES, undefined].map((language) => [language, createPhrasebook(language)]));

export function phrasebookOf(language: Language | undefined): Phrasebook {
  return BOOKS.get(language) as Phrasebook;
}
