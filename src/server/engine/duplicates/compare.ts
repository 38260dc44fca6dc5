import { dot } from '../models/vectors.ts';
import { remembered } from '../remembered.ts';
import { countShared, overlap, termSet } from '../text/term-sets.ts';
import { contrast, isOneWordReplaced, termsOnlyIn } from './contrast.ts';
import { type Question, readQuestion } from './question.ts';

/** From this likeness on, two questions may ask the same. */
export const SIMILAR = { meaning: 0.7, words: 0.6 };
/** From this closeness in meaning on, two wordings are one question. */
const SAME_MEANING = 0.88;
/** What sharing more than half of their keywords adds to the likeness of two FAQs. */
const KEYWORD_BONUS = 0.03;
/** What giving the same answer adds. */
const ANSWER_BONUS = 0.17;
const TELLING_TERMS = 5;
const SAME_ANSWER = 0.9;
export const MOST_BONUS = KEYWORD_BONUS + ANSWER_BONUS;

export interface Listed {
  question: string;
  tags: string[];
  /** HTML. Its start will do. */
  answer: string;
  /** Of its question. Without one, questions are compared by their words. */
  vector?: Float32Array;
}

export interface Resemblance {
  likeness: number;
  /** `narrower`: one asks all that the other does, and more: "discounts" and "student discounts". */
  verdict: 'same' | 'unsure' | 'narrower';
}

interface Entry {
  question: Question;
  tags: Set<string>;
  /** The terms that its answer adds to the question. */
  says: Set<string>;
  vector?: Float32Array;
}

function toEntry({ question, tags, answer, vector }: Listed, ownName: string): Entry {
  const asked = termSet(question);
  const says = [...termSet(answer.replace(/<[^>]*>?/g, ' '))].filter((term) => !asked.has(term));
  return { question: readQuestion(question, ownName), tags: new Set(tags), says: new Set(says), vector };
}

function sharesKeywords(a: Entry, b: Entry): boolean {
  return countShared(a.tags, b.tags) > Math.max(a.tags.size, b.tags.size) / 2;
}

function sharesAnswer(a: Entry, b: Entry): boolean {
  return countShared(a.says, b.says) >= TELLING_TERMS && overlap(a.says, b.says) >= SAME_ANSWER;
}

function compare(a: Entry, b: Entry): Resemblance | undefined {
  if (contrast(a.question, b.question)) return undefined;
  const [left, right] = [termsOnlyIn(a.question, b.question), termsOnlyIn(b.question, a.question)];
  const total = a.question.terms.size + b.question.terms.size;
  const words = total === 0 ? 0 : 1 - (left.length + right.length) / total;
  // The same terms are the same question, also in a language that the embedding model doesn't know.
  if (words === 1 || a.question.wording === b.question.wording) return { likeness: 1, verdict: 'same' };

  const meaning = a.vector && b.vector && dot(a.vector, b.vector);
  const isSameAnswer = sharesAnswer(a, b);
  const likeness =
    (meaning ?? words) + (sharesKeywords(a, b) ? KEYWORD_BONUS : 0) + (isSameAnswer ? ANSWER_BONUS : 0);
  if (likeness < (meaning === undefined ? SIMILAR.words : SIMILAR.meaning)) return undefined;
  if (isSameAnswer) return { likeness, verdict: 'same' };
  // The longer two questions are, the less one word moves their vectors, however much it changes what they ask.
  if (left.length === 0 || right.length === 0) return { likeness, verdict: 'narrower' };
  const isSame =
    (meaning ?? 0) >= SAME_MEANING &&
    a.question.asks === b.question.asks &&
    !isOneWordReplaced(a.question, b.question);
  return { likeness, verdict: isSame ? 'same' : 'unsure' };
}

/** For each pair of FAQs, how far they ask the same. Undefined where they plainly don't. */
export function comparePairs(pairs: [Listed, Listed][], ownName = ''): (Resemblance | undefined)[] {
  const read = remembered((faq: Listed) => toEntry(faq, ownName));
  return pairs.map(([one, other]) => compare(read(one), read(other)));
}
