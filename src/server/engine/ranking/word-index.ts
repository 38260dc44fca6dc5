import { isStopWord, stem, wordsOf } from '../text/words.ts';
import { highest } from './highest.ts';
import { createVocabulary, type Variant } from './vocabulary.ts';

/** How well a text matches a query's words. Each is a share from 0 to 1, in which rare words count most. */
export interface WordMatch {
  /** BM25 over the heading and the body, as a share of the most that the query could score. */
  relevance: number;
  /** The query's words that the heading has. */
  inHeading: number;
  /** The query's words that the heading or the body has. */
  anywhere: number;
}

export interface WordResult<Doc> {
  /** The best matches, in no order. */
  best(count: number): Doc[];
  matchOf(doc: Doc): WordMatch;
  /** Whether a document has one of the query's terms, or a variant of it. */
  has(doc: Doc, term: string): boolean;
  /** The share of these terms that the query has. */
  shareAsked(terms: string[]): number;
}

export interface WordIndex<Doc> {
  add(doc: Doc, heading: string[], body: string[]): void;
  remove(doc: Doc): void;
  /** With `typing`, the last word may be unfinished. Documents that aren't `allowed` influence nothing. */
  search(query: string, typing: boolean, allowed: (doc: Doc) => boolean): WordResult<Doc>;
}

const MAX_QUERY_TERMS = 40;
const STOP_WORD_WEIGHT = 0.1;
/** Counted beside the real documents, so that a word is rare even on a site of two FAQs. */
export const IMAGINED_DOCS = 10;
const HEADING_BOOST = 2;
const SATURATION = 1.5;
const LENGTH_PENALTY = 0.75;

// A posting is one small integer: the document's slot, then the term's count in the heading and in the body.
const HEADING_MAX = 7;
const BODY_MAX = 15;
const slotOf = (posting: number): number => posting >> 7;
const headingCount = (posting: number): number => (posting >> 4) & HEADING_MAX;
const bodyCount = (posting: number): number => posting & BODY_MAX;

/** The country would otherwise pass for the pronoun, which counts for next to nothing. */
function searchWordsOf(text: string): string[] {
  return wordsOf(text.replace(/\bU\.S\.(?:A\b)?|(?<=[a-z] )US\b|(?<=\bthe )us\b|\bUnited States\b/g, 'USA '));
}

export function termsOf(text: string): string[] {
  return searchWordsOf(text).map(stem);
}

export function createWordIndex<Doc>(): WordIndex<Doc> {
  const slots = new Map<Doc, number>();
  const postings = new Map<string, number[]>();
  let vocabulary = createVocabulary();
  let docs: ({ doc: Doc; headingLength: number; bodyLength: number } | undefined)[] = [];

  /** Removing only empties a slot. Once most are empty, one pass drops them. */
  function compact(): void {
    let next = 0;
    const moved = docs.map((kept) => (kept ? next++ : -1));
    docs = docs.filter(Boolean);
    for (const [doc, slot] of slots) slots.set(doc, moved[slot] as number);
    vocabulary = createVocabulary();
    for (const [term, list] of postings) {
      const kept = list.map((posting) => ((moved[slotOf(posting)] as number) << 7) | (posting & 127));
      const live = kept.filter((posting) => posting >= 0);
      if (live.length === 0) postings.delete(term);
      else {
        postings.set(term, live);
        vocabulary.add(term);
      }
    }
  }

  function add(doc: Doc, heading: string[], body: string[]): void {
    const slot = docs.push({ doc, headingLength: heading.length, bodyLength: body.length }) - 1;
    slots.set(doc, slot);
    const counts = new Map<string, number>();
    for (const term of heading) counts.set(term, Math.min(HEADING_MAX << 4, (counts.get(term) ?? 0) + 16));
    for (const term of body) {
      const count = counts.get(term) ?? 0;
      if (bodyCount(count) < BODY_MAX) counts.set(term, count + 1);
    }
    for (const [term, count] of counts) {
      const list = postings.get(term);
      if (list) list.push((slot << 7) | count);
      else {
        postings.set(term, [(slot << 7) | count]);
        vocabulary.add(term);
      }
    }
  }

  function search(query: string, typing: boolean, allowed: (doc: Doc) => boolean): WordResult<Doc> {
    const open = new Uint8Array(docs.length);
    let [count, headingTotal, bodyTotal] = [0, 1, 1];
    docs.forEach((held, slot) => {
      if (!held || !allowed(held.doc)) return;
      open[slot] = 1;
      count++;
      headingTotal += held.headingLength;
      bodyTotal += held.bodyLength;
    });
    const isOpen = (posting: number): boolean => open[slotOf(posting)] === 1;
    const weightOf = (term: string, found: number): number =>
      Math.log(1 + (count + IMAGINED_DOCS - found) / (found + 1)) * (isStopWord(term) ? STOP_WORD_WEIGHT : 1);
    const damped = (length: number, total: number): number =>
      1 - LENGTH_PENALTY + (LENGTH_PENALTY * length * count) / total;

    function variantsOf(term: string, unfinished: string | undefined): Variant[] {
      if (isStopWord(term) && !unfinished) return [[term, 1]];
      const isKnown = (other: string): boolean => postings.get(other)?.some(isOpen) ?? false;
      return vocabulary.variantsOf(term, unfinished !== undefined, isKnown);
    }

    // Three sums for each slot, in the order of `WordMatch`.
    const sums = new Float32Array(docs.length * 3);
    const ofTerm = new Float32Array(docs.length * 3);
    const raise = (at: number, value: number): void => {
      if (value > (ofTerm[at] as number)) ofTerm[at] = value;
    };
    const asked = new Map<string, number>();
    const holders = new Map<string, number[]>();
    const words = searchWordsOf(query);
    const last = typing && !/[\s?!.]$/.test(query) ? words.at(-1) : undefined;
    let total = 0;

    for (const term of [...new Set(words.map(stem))].slice(0, MAX_QUERY_TERMS)) {
      const touched: number[] = [];
      holders.set(term, touched);
      for (const [variant, weight] of variantsOf(term, last && stem(last) === term ? last : undefined)) {
        asked.set(variant, Math.max(weight, asked.get(variant) ?? 0));
        for (const posting of postings.get(variant) ?? []) {
          const held = isOpen(posting) && docs[slotOf(posting)];
          if (!held) continue;
          const at = slotOf(posting) * 3;
          const frequency =
            (HEADING_BOOST * headingCount(posting)) / damped(held.headingLength, headingTotal) +
            bodyCount(posting) / damped(held.bodyLength, bodyTotal);
          if (ofTerm[at] === 0) touched.push(at);
          raise(at, (weight * frequency) / (frequency + SATURATION));
          raise(at + 1, headingCount(posting) > 0 ? weight : 0);
          raise(at + 2, weight);
        }
      }
      const weight = weightOf(term, touched.length);
      total += weight;
      for (const start of touched) {
        for (let at = start; at < start + 3; at++) {
          sums[at] = (sums[at] as number) + weight * (ofTerm[at] as number);
          ofTerm[at] = 0;
        }
      }
    }

    const share = (at: number): number => (sums[at] ?? 0) / (total || 1);
    const weights = new Map<string, number>();
    return {
      best: (wanted) =>
        highest(docs.length, wanted, (slot) => sums[slot * 3] as number).map(
          (slot) => docs[slot]?.doc as Doc,
        ),
      matchOf(doc) {
        const at = (slots.get(doc) as number) * 3;
        return { relevance: share(at), inHeading: share(at + 1), anywhere: share(at + 2) };
      },
      has: (doc, term) => holders.get(term)?.includes((slots.get(doc) as number) * 3) ?? false,
      shareAsked(terms) {
        let [found, all] = [0, 0];
        for (const term of terms) {
          const weight = weights.get(term) ?? weightOf(term, countOf(postings.get(term) ?? [], isOpen));
          weights.set(term, weight);
          all += weight;
          found += weight * (asked.get(term) ?? 0);
        }
        return found / (all || 1);
      },
    };
  }

  return {
    add,
    search,
    remove(doc) {
      docs[slots.get(doc) as number] = undefined;
      slots.delete(doc);
      if (docs.length > 2 * slots.size + 100) compact();
    },
  };
}

function countOf(list: number[], test: (posting: number) => boolean): number {
  let count = 0;
  for (const posting of list) if (test(posting)) count++;
  return count;
}
