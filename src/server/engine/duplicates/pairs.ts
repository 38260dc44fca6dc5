import { dot, toUnit } from '../models/vectors.ts';
import { countShared, overlap, termSet } from '../text/term-sets.ts';
import { contrast, termsOnlyIn } from './contrast.ts';
import { type Question, readQuestion } from './question.ts';

/** From this likeness on, two questions are proposed as duplicates. */
export const THRESHOLDS = { meaning: 0.75, words: 0.7 };
/** What sharing more than half of their keywords adds to the likeness of two FAQs. */
const KEYWORD_BONUS = 0.03;
/** What giving nearly the same answer adds. */
const ANSWER_BONUS = 0.17;
const TELLING_TERMS = 5;
/** Pairs this far below the threshold are left to a language model, where there is one. */
const DOUBT = 0.15;
const PAIRS_PER_FAQ = 12;
/** The first quarter of two vectors predicts their cosine to within this, and spares most pairs the rest. */
const PREVIEW_ERROR = 0.25;

export interface Listed {
  question: string;
  tags: string[];
  /** HTML. Its start will do. */
  answer: string;
}

export interface Pair {
  /** Places in the list. */
  one: number;
  other: number;
  likeness: number;
  sure: boolean;
}

interface Entry {
  index: number;
  question: Question;
  tags: Set<string>;
  /** The terms that its answer adds to the question. */
  says: Set<string>;
  vector?: Float32Array;
  preview?: Float32Array;
}

function wordLikeness(a: Question, b: Question): number {
  const total = a.terms.size + b.terms.size;
  return total === 0 ? 0 : 1 - (termsOnlyIn(a, b).length + termsOnlyIn(b, a).length) / total;
}

function likenessOf(a: Entry, b: Entry, least: number): number {
  if (a.question.wording === b.question.wording) return 1;
  const words =
    countShared(a.question.terms, b.question.terms) > 0 ? wordLikeness(a.question, b.question) : 0;
  if (!a.vector || !b.vector || !a.preview || !b.preview) return words;
  // The same terms are the same question, also in a language that the embedding model doesn't know.
  if (words === 1) return 1;
  return dot(a.preview, b.preview) < least - PREVIEW_ERROR ? 0 : dot(a.vector, b.vector);
}

function sharesKeywords(a: Entry, b: Entry): boolean {
  return countShared(a.tags, b.tags) > Math.max(a.tags.size, b.tags.size) / 2;
}

function termsAdded(question: string, answer: string): Set<string> {
  const asked = termSet(question);
  return new Set([...termSet(answer.replace(/<[^>]*>?/g, ' '))].filter((term) => !asked.has(term)));
}

function sharesAnswer(a: Entry, b: Entry): boolean {
  return countShared(a.says, b.says) >= TELLING_TERMS && overlap(a.says, b.says) >= 0.6;
}

/** The pairs of FAQs that ask the same, or nearly. With `vectors` for their questions by meaning, else by words. */
export function findPairs(faqs: Listed[], vectors: Float32Array[] | undefined, ownName = ''): Pair[] {
  const threshold = vectors ? THRESHOLDS.meaning : THRESHOLDS.words;
  const least = threshold - DOUBT;
  const bySignature = new Map<string, Entry[]>();
  const pairs: Pair[] = [];

  for (const [index, { question, tags, answer }] of faqs.entries()) {
    const vector = vectors?.[index];
    const preview = vector && toUnit(vector.slice(0, Math.ceil(vector.length / 4)));
    const entry: Entry = {
      index,
      question: readQuestion(question, ownName),
      tags: new Set(tags),
      says: termsAdded(question, answer),
      vector,
      preview,
    };
    const earlier = bySignature.get(entry.question.signature) ?? [];
    const found: Pair[] = [];
    for (const other of earlier) {
      const base = likenessOf(entry, other, least);
      if (base < least - KEYWORD_BONUS) continue;
      const likeness =
        base +
        (sharesKeywords(entry, other) ? KEYWORD_BONUS : 0) +
        (sharesAnswer(entry, other) ? ANSWER_BONUS : 0);
      if (likeness >= least && !contrast(entry.question, other.question))
        found.push({ one: other.index, other: index, likeness, sure: likeness >= threshold });
    }
    pairs.push(...found.sort((a, b) => b.likeness - a.likeness).slice(0, PAIRS_PER_FAQ));
    earlier.push(entry);
    bySignature.set(entry.question.signature, earlier);
  }
  return pairs.sort((a, b) => b.likeness - a.likeness);
}
