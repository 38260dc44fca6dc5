import { OTHER_WORDS, UNSPACED_STOP_WORDS } from '../languages/other-words.ts';
import { WORDS } from '../languages/words.ts';

const HAN_OR_KANA = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー';
const SEGMENTED = '\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
// Runs are bounded, because the segmenter takes quadratic time on Node 20.
const RUN = new RegExp(
  `([${HAN_OR_KANA}]{1,500})|([${SEGMENTED}]{1,500})|(?:(?![${HAN_OR_KANA}${SEGMENTED}])[\\p{L}\\p{N}\\p{M}]){1,60}`,
  'gu',
);
const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  // Persian and Arabic keyboards give these letters different codes.
  ی: 'ي',
  ک: 'ك',
  '‘': "'",
  '’': "'",
};

/**
 * Lower case, with straight apostrophes, and without Latin and Greek accents, the dots of ё, and Arabic and Hebrew
 * vowel signs. Elsewhere a mark makes another letter. Word lists and patterns are written for this form, since `\b` knows only ASCII.
 */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[a-zα-ωе])[\u0300-\u036f]+|[\u05b0-\u05bd\u05c1\u05c2\u064b-\u0655\u0640\u00ad]/g, '')
    .replace(/[ßæœøłđıςیک‘’]/g, (character) => PLAIN[character] ?? character)
    .normalize('NFC');
}

const stopWords = new Set(
  [...Object.values(WORDS), ...OTHER_WORDS].flatMap(({ stop }) => fold(stop).match(/\S+/g) ?? []),
);

export function isStopWord(word: string): boolean {
  return stopWords.has(word);
}

/** Overlapping pairs find a word wherever it starts. A dictionary cuts 开发票 after 开发, and so loses 发票. */
function toPairs(run: string): string[] {
  return run.split(UNSPACED_STOP_WORDS).flatMap((part) => {
    const letters = [...part];
    return letters.length === 1 ? letters : letters.slice(1).map((letter, index) => letters[index] + letter);
  });
}

/** The folded words of a text in any script. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const [run, paired, segmented] of fold(text).matchAll(RUN)) {
    if (paired) words.push(...toPairs(run));
    else if (segmented) words.push(...Array.from(segmenter.segment(run), ({ segment }) => segment));
    else words.push(run);
  }
  return words;
}

/** Removes the commonest endings of western European languages, and the Arabic article. */
export function stem(word: string): string {
  if (word.length < 4 || isStopWord(word)) return word;
  if (!/^[a-z]+$/.test(word)) return word.replace(/^(?:[وبفك]?ال|لل)(?=..)/, '');
  const root = word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/^us(?:ed|ing)$/, 'use')
    .replace(/(?<=x)es$|(?<=..[^su])s$/, '')
    .replace(/(?<=.[aeiouy].|[aeiouy]..|.{4})(?:ing|ed)$|(?<=.{4})(?:en|e)$/, '')
    .replace(/(?<=..)([^aeiou])\1$/, '$1');
  return isStopWord(root) ? word : root;
}

/** What a text is about: its stemmed words, without those that any question has. */
export function contentTerms(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !isStopWord(word))
    .map(stem);
}
