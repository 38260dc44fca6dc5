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

/** Undefined for any other language, and where it is in doubt: no question is better than one in the wrong language. */
export function detectLanguage(text: string): Language | undefined {
  const sample = text.slice(0, SAMPLE_CHARS).replace(/\S+/g, (word) => (/@|:\/\//.test(word) ? '' : word));
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  if (count(/\p{Script=Latin}/gu) < count(/\p{L}/gu) * 0.8) return undefined;

  const words = spacedWords(sample).filter((word) => !/\d/.test(word));
  const scores = KNOWN.map(({ common }) => words.filter((word) => common.has(word)).length);
  const best = Math.max(...scores);
  const leaders = KNOWN.filter((_, at) => scores[at] === best);
  if (leaders.length === 1 && best >= Math.max(2, words.length * DENSE)) return leaders[0]?.code;

  const closeness = new Map(francAll(sample));
  const closenessOf = ({ iso3 }: { iso3: string }): number => closeness.get(iso3) ?? 0;
  const [choice] = leaders.toSorted((a, b) => closenessOf(b) - closenessOf(a));
  return choice && closenessOf(choice) >= (best >= 2 ? 0.85 : 0.97) ? choice.code : undefined;
}
