import type { Entry, Meaning } from './entry.ts';
import { highest } from './highest.ts';
import { cosine, type PackedVector, sharedSigns, signsOf } from './packed-vector.ts';
import type { PageIndex } from './page-index.ts';
import type { WordMatch } from './word-index.ts';

export interface Query {
  text: string;
  /** The last word may be unfinished. */
  typing: boolean;
  /** Undefined without an embedding model. */
  vector: Float32Array | undefined;
  /** The cosine that the model usually gives two wordings of one question. */
  sameMeaning: number;
}

/** Cosines between the query and an entry, on a scale where 1 is usual for two wordings of one question. */
export interface MeaningMatch {
  /** With the closest of its phrasings. */
  nearest: number;
  /** With the mean of its phrasings. */
  typical: number;
  /** With what it says. */
  said: number;
}

/** An entry that may answer the query, with all that speaks for it. */
export interface Candidate extends WordMatch {
  entry: Entry;
  /** The share of a phrasing's words that the query has, for the best phrasing. */
  phrased: number;
  /** The share of the query's words that nothing on the page has. */
  unknown: number;
  /** Undefined while the query or the entry has no vector. */
  meaning: MeaningMatch | undefined;
}

const BY_WORDS = 20;
const BY_MEANING = 40;

function vectorsOf(meanings: Meaning[]): PackedVector[] {
  return meanings.flatMap(({ vector }) => vector ?? []);
}

function lengthOfSum(vectors: PackedVector[]): number {
  const sum = new Float32Array(vectors[0]?.values.length ?? 0);
  for (const { values, scale } of vectors) {
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + (values[at] as number) * scale;
  }
  return Math.hypot(...sum);
}

function matchMeaning(query: Float32Array, sameMeaning: number, entry: Entry): MeaningMatch | undefined {
  const asks = vectorsOf(entry.asks);
  if (asks.length === 0) return undefined;
  const cosines = asks.map((vector) => cosine(query, vector) / sameMeaning);
  const nearest = Math.max(...cosines);
  const typical = asks.length === 1 ? nearest : cosines.reduce((a, b) => a + b) / lengthOfSum(asks);
  const said = vectorsOf(entry.says).map((vector) => cosine(query, vector) / sameMeaning);
  return { nearest, typical, said: said.length > 0 ? Math.max(...said) : typical };
}

function closestInMeaning(entries: Entry[], query: Float32Array): Entry[] {
  const signs = signsOf(query);
  const closest = (meanings: Meaning[]): number => {
    let most = 0;
    for (const { vector } of meanings) if (vector) most = Math.max(most, sharedSigns(signs, vector.signs));
    return most;
  };
  return highest(entries.length, BY_MEANING, (at) => {
    const { asks, says } = entries[at] as Entry;
    const asked = closest(asks);
    return asked + (closest(says) || asked);
  }).map((at) => entries[at] as Entry);
}

export function findCandidates(
  index: PageIndex,
  { text, typing, vector, sameMeaning }: Query,
  allowed: (entry: Entry) => boolean,
): Candidate[] {
  const words = index.words.search(text, typing, allowed);
  const byMeaning = vector ? closestInMeaning([...index.entries].filter(allowed), vector) : [];
  return [...new Set([...words.best(BY_WORDS), ...byMeaning])].map((entry) => ({
    entry,
    ...words.matchOf(entry),
    phrased: Math.max(...entry.phrasings.map(words.shareAsked)),
    unknown: words.unknown,
    meaning: vector && matchMeaning(vector, sameMeaning, entry),
  }));
}
