import { francAll } from 'franc-min';
import { LANGUAGES, type Language } from '../languages/language.ts';
import { OTHER_WORDS } from '../languages/other-words.ts';
import { WORDS } from '../languages/words.ts';
import { spacedWords, wordSet } from './wording.ts';

const KNOWN = [
  ...LANGUAGES.map((code) => ({ ...WORDS[code], code })),
  ...OTHER_WORDS.map((words) => ({ ...words, code: undefined })),
].map(({ code, iso3, stop, markers }) => ({ code, iso3, common: wordSet(`${stop} ${markers}`) }));

const SAMPLE_CHARS = 3000;
/** With this share of its words among a language's commonest, a text needs no second opinion. */
const DENSE = 0.2;

function isLatin(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/\p{Script=Latin}/gu) >= count(/\p{L}/gu) * 0.8;
}

function countCommon(words: string[]): number[] {
  return KNOWN.map(({ common }) => words.filter((word) => common.has(word)).length);
}

/** For a text too short to tell, such as "parking?": true unless something in it speaks for another language. */
export function mayBeEnglish(text: string): boolean {
  const scores = countCommon(spacedWords(text));
  return isLatin(text) && (scores[LANGUAGES.indexOf('en')] ?? 0) >= Math.max(...scores);
}

/** Undefined for any other language, and where it is in doubt: no question is better than one in the wrong language. */
export function detectLanguage(text: string): Language | undefined {
  const sample = text.slice(0, SAMPLE_CHARS).replace(/\S+/g, (word) => (/@|:\/\//.test(word) ? '' : word));
  if (!isLatin(sample)) return undefined;

  const words = spacedWords(sample).filter((word) => !/\d/.test(word));
  const scores = countCommon(words);
  const best = Math.max(...scores);
  const leaders = KNOWN.filter((_, at) => scores[at] === best);
  if (leaders.length === 1 && best >= Math.max(2, words.length * DENSE)) return leaders[0]?.code;

  const closeness = new Map(francAll(sample));
  const closenessOf = ({ iso3 }: { iso3: string }): number => closeness.get(iso3) ?? 0;
  const [choice] = leaders.toSorted((a, b) => closenessOf(b) - closenessOf(a));
  return choice && closenessOf(choice) >= (best >= 2 ? 0.85 : 0.97) ? choice.code : undefined;
}
