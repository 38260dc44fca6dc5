import { groupBy } from '../group-by.ts';
import { mayBeEnglish } from '../text/detect-language.ts';
import { findMisplaced, isReversed } from './objections.ts';
import { readSentences, rootsOf, type Sentence } from './sentence.ts';

/** A sentence of an answer that is not simply copied from its sources. */
export interface Claim {
  sentence: Sentence;
  /** The sentences of the sources that may bear on it. `share` is how much of its wording each has, up to 1. */
  near: { source: Sentence; share: number }[];
  /** What its words alone put in doubt: some of its values, or all of it. */
  objections: string[];
  isEnglish: boolean;
}

const MOST_CLAIMS = 40;
const NEAR = 12;

function keysOf({ terms, facts, heading }: Sentence): Set<string> {
  return new Set([...terms, ...rootsOf(heading), ...facts.flatMap(({ claims }) => claims.flat())]);
}

export function readClaims(answerHtml: string, sourcesHtml: string[]): Claim[] {
  const sources = sourcesHtml.flatMap(readSentences);
  const copied = new Set(sources.map(({ text }) => text));
  const holders = groupBy(sources, keysOf);
  const sentences = readSentences(answerHtml).filter(({ text }) => !copied.has(text));

  function findNear(sentence: Sentence): Claim['near'] {
    const weights = new Map(sources.slice(0, NEAR).map((source) => [source, 0]));
    let whole = 0;
    for (const key of keysOf(sentence)) {
      const found = holders.get(key) ?? [];
      const rarity = Math.log(1 + sources.length / (found.length || 1));
      whole += rarity;
      for (const source of found) weights.set(source, (weights.get(source) ?? 0) + rarity);
    }
    return [...weights]
      .sort(([, a], [, b]) => b - a)
      .slice(0, NEAR)
      .map(([source, weight]) => ({ source, share: weight / (whole || 1) }));
  }

  return sentences.slice(0, MOST_CLAIMS).map((sentence) => {
    const near = findNear(sentence);
    const nearest = near.map(({ source }) => source);
    const misplaced = findMisplaced(sentence, nearest).map(({ text }) => text);
    return {
      sentence,
      near,
      objections: isReversed(sentence, nearest) ? [sentence.written] : misplaced,
      isEnglish: [sentences, nearest].every((some) => mayBeEnglish(some.map(({ text }) => text).join(' '))),
    };
  });
}
