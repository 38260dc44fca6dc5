import { dot } from '../models/vectors.ts';
import type { Entry, Meaning } from './entry.ts';
import { highest } from './highest.ts';
import { cosine, type PackedVector, sharedSigns, signsOf } from './packed-vector.ts';
import type { SiteIndex } from './site-index.ts';
import { IMAGINED_DOCS, termsOf, type WordMatch } from './word-index.ts';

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
  /** With the mean of its phrasings. */
  typical: number;
  /** With what it says, or with its two closest wordings if those are closer. */
  said: number;
  /** With each of its wordings, and with each of its `says`. */
  asks: number[];
  says: number[];
  /** With the site as a whole. What is close to all entries tells little about one. */
  background: number;
}

/** An entry that may answer the query, with all that speaks for it. */
export interface Candidate extends WordMatch {
  entry: Entry;
  /** The share of a phrasing's words that the query has, for the best phrasing. */
  phrased: number;
  /** The query is one of an FAQ's phrasings, word for word. */
  exact: boolean;
  /** How many entries were searched. */
  among: number;
  /** Undefined while the query or the entry has no vector. */
  meaning: MeaningMatch | undefined;
  /** Whether its phrasings or its text have a term of the query. */
  has(term: string): boolean;
}

const BY_WORDS = 15;
const BY_MEANING = 30;

function vectorsOf(meanings: Meaning[]): PackedVector[] {
  return meanings.flatMap(({ vector }) => vector ?? []);
}

function lengthOfSum(vectors: PackedVector[]): number {
  const sum = new Float32Array(vectors[0]?.values.length ?? 0);
  for (const { values, scale } of vectors) {
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + (values[at] as number) * scale;
  }
  return Math.sqrt(dot(sum, sum));
}

function matchMeaning(
  entry: Entry,
  closeness: (vector: PackedVector) => number,
  background: number,
): MeaningMatch | undefined {
  const vectors = vectorsOf(entry.asks);
  if (vectors.length === 0) return undefined;
  const asks = vectors.map(closeness);
  const says = vectorsOf(entry.says).map(closeness);
  const [asked = 0] = asks;
  if (asks.length === 1)
    return { typical: asked, said: says.length > 0 ? Math.max(...says) : asked, asks, says, background };
  const [first = 0, second = 0] = [...asks, ...says].sort((a, b) => b - a);
  const typical = asks.reduce((a, b) => a + b) / lengthOfSum(vectors);
  return { typical, said: Math.max((first + second) / 2, ...says), asks, says, background };
}

/** Compares only signs. Gives the entries worth an exact look, and about the mean cosine of them all. */
function scan(entries: Entry[], query: Float32Array): { closest: Entry[]; mean: number } {
  const signs = signsOf(query);
  const mostShared = (meanings: Meaning[]): number => {
    let most = 0;
    for (const { vector } of meanings) if (vector) most = Math.max(most, sharedSigns(signs, vector.signs));
    return most;
  };
  let sum = 0;
  const closest = highest(entries.length, BY_MEANING, (at) => {
    const { asks, says } = entries[at] as Entry;
    const asked = mostShared(asks);
    if (asked > 0) sum -= Math.cos((Math.PI * asked) / (32 * signs.length));
    return asked + 2 * (asks.length > 1 ? Math.max(asked, mostShared(says)) : mostShared(says) || asked);
  });
  return { closest: closest.map((at) => entries[at] as Entry), mean: sum / (entries.length + IMAGINED_DOCS) };
}

export function findCandidates(
  index: SiteIndex,
  { text, typing, vector, sameMeaning }: Query,
  allowed: (entry: Entry) => boolean,
): Candidate[] {
  const words = index.words.search(text, typing, allowed);
  const terms = termsOf(text);
  const entries = [...index.entries].filter(allowed);
  const { closest, mean } = vector ? scan(entries, vector) : { closest: [], mean: 0 };
  return [...new Set([...words.best(BY_WORDS), ...closest])].map((entry) => ({
    entry,
    ...words.matchOf(entry),
    phrased: Math.max(...entry.phrasings.map(words.shareAsked)),
    exact: entry.phrasings.some(
      (phrasing) =>
        entry.source.kind === 'faq' &&
        phrasing.length === terms.length &&
        terms.length > 0 &&
        phrasing.every((term, at) => term === terms[at]),
    ),
    among: entries.length,
    has: (term) => words.has(entry, term),
    meaning:
      vector && matchMeaning(entry, (other) => cosine(vector, other) / sameMeaning, mean / sameMeaning),
  }));
}
