import { withoutFacts } from '../facts/statements.ts';
import { countNegations } from '../text/rewording.ts';
import { termSet } from '../text/term-sets.ts';
import { findFacts } from '../text/values/find-facts.ts';
import { anyOf } from '../text/values/patterns.ts';
import { fold, isStopWord, stem, wordsOf } from '../text/words.ts';
import { FILLERS, PHRASES, PLACES, RIVALS, SYNONYMS, UNSPACED_PLACES } from './lexicon.ts';

/** A question, taken apart for comparing. */
export interface Question {
  /** Without case and punctuation. */
  wording: string;
  /** What it is about, with one term for all synonyms. */
  terms: Set<string>;
  /** Those of the terms that name a place, product or brand. */
  names: Set<string>;
  /** All its words in order, small ones too, written as the terms are. */
  words: string[];
  /** Its numbers, whether it is negated, and whether it asks for a price or a time. Questions that differ here are different questions. */
  signature: string;
  /** What it wants to know, where its opening words tell. */
  asks: string | undefined;
}

// A question about a price or a time is never the same as one about neither.
const WANTS = [
  /\b(?:costs?|prices?|pricing|fees?|rates?|charges?|kostet|preise?)\b|kosten\b|多少钱/,
  /\bhow (?:long|soon|fast|quickly)\b|^(?:when|wann)\b(?!.*\bopen\b)|\b(?:what|\w+ing|delivery|response) times?\b|\bwie lange|zeit\b|多久/,
];
const ASKS: [string, RegExp][] = [
  ['origin', /^where\b.* from\W*$|^woher\b/],
  ['place', /^where (?:do|does|are) (?!i )|^wohin\b/],
  ['reason', /^(?:why|warum|pourquoi)\b|为什么/],
  ['person', /^(?:who|wer)\b/],
  ['way', /^how (?:do|can|to|should) /],
];
const UNSPACED_PLACE = new RegExp(anyOf(UNSPACED_PLACES.keys()), 'g');
const GERMAN = /\b(?:ich|sie|ihr|wie|der|das|ist|kann|gibt|und|wir|nach)\b/;

export function toTerm(word: string): string {
  return SYNONYMS.get(stem(word)) ?? stem(word);
}

function namesIn(text: string): string[] {
  const words = [...text.matchAll(/(?<![.?!:¿\n] ?|^\W{0,8}|[\p{L}\p{N}'’/])\p{L}[\p{L}\p{N}]*/gu)].map(
    ([word]) => word,
  );
  // Capitals say nothing in German, or in A Question Written Like This.
  const hasPlainWord = words.some((word) => word === word.toLowerCase() && word.length > 3);
  const hasCapitalStopWord = words.some(
    (word) => /^\p{Lu}./u.test(word) && word !== 'US' && isStopWord(fold(word)),
  );
  const isMarked =
    GERMAN.test(fold(text)) || (hasCapitalStopWord && !hasPlainWord) ? /^\p{Ll}+\p{Lu}|\d/u : /\p{Lu}|\d/u;
  return words.filter((word) => isMarked.test(word) && word !== 'I').flatMap(wordsOf);
}

/** The terms of `ownName` are left out: with or without the business's name, a question is the same. */
export function readQuestion(text: string, ownName = ''): Question {
  const facts = findFacts(text).filter(
    ({ passing, details, claims }) => !passing || (details?.noun && claims[0]?.[0] !== '1'),
  );
  const plain = PHRASES.reduce(
    (plain, [word, phrase]) => plain.replace(phrase, ` ${word} `),
    fold(withoutFacts({ text, facts }))
      .replace(/'(?:s|ve|ll|re|d|m)\b|n't\b/g, '')
      .replace(UNSPACED_PLACE, (place) => ` ${UNSPACED_PLACES.get(place)} `),
  );
  const words = wordsOf(plain);
  const named = new Set(namesIn(text).map(toTerm));
  const own = termSet(ownName);
  const isRival = (term: string): boolean => RIVALS.some((rivals) => rivals.has(term));
  const isKept = (word: string): boolean =>
    !isStopWord(word) ||
    isRival(word) ||
    (named.has(word) && (PLACES.has(word) || (word.length === 1 && word !== 'a')));
  const terms = new Set(
    words
      .filter(isKept)
      .map(toTerm)
      .filter((term) => !FILLERS.has(term) && !own.has(term)),
  );
  return {
    wording: fold(text).replace(/[\p{P}\s]+/gu, ''),
    terms,
    names: new Set([...terms].filter((term) => named.has(term) || PLACES.has(term))),
    words: words.map(toTerm),
    signature: [
      countNegations(text) > 0,
      ...WANTS.map((pattern) => pattern.test(plain.trim())),
      ...new Set(facts.flatMap(({ claims }) => claims.map(([form]) => form)).sort()),
    ].join(),
    asks: ASKS.find(([, pattern]) => pattern.test(plain.trim()))?.[0],
  };
}
