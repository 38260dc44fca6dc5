import { isOneSlipApart } from '../text/rewording.ts';
import { IMPLIED, QUALIFIERS, RIVALS } from './lexicon.ts';
import { type Question, readQuestion, toTerm } from './question.ts';

const BEFORE_VERB = /^(?:i|you|we)$/;
const NARROWS = /(?:^| )(on|for|in|to|with|from|at|by|fur|nach|mit|auf)(?: (?:an?|the|my|your))?$/;

/** The terms of one question that the other lacks, even mistyped. */
export function termsOnlyIn(one: Question, other: Question): string[] {
  const isMistyped = (term: string): boolean =>
    term.length > 5 &&
    !/\d/.test(term) &&
    [...other.terms].some((known) => !one.terms.has(known) && isOneSlipApart(term, known));
  return [...one.terms].filter(
    (term) => !other.terms.has(term) && (one.names.has(term) || !isMistyped(term)),
  );
}

function hasRivals(left: string[], right: string[]): boolean {
  const isUndone = (term: string, others: string[]): boolean =>
    others.includes(toTerm(term.replace(/^(?:un|dis|non|in)(?=...)/, '')));
  return (
    left.some((term) => isUndone(term, right)) ||
    right.some((term) => isUndone(term, left)) ||
    RIVALS.some((rivals) => left.some((term) => rivals.has(term)) && right.some((term) => rivals.has(term)))
  );
}

function beside({ words }: Question, term: string | undefined, step: number): string {
  return words[words.indexOf(term ?? '') + step] ?? '';
}

/** One thing in the very place of another: mattresses for pillows. Another verb is more often a synonym. */
function isSwap(a: Question, b: Question, left: string[], right: string[]): boolean {
  if (left.length === 0 || left.length > 2 || left.length !== right.length) return false;
  if (left[1] && (beside(a, left[0], 1) !== left[1] || beside(b, right[0], 1) !== right[1])) return false;
  const [before, beforeOther] = [beside(a, left[0], -1), beside(b, right[0], -1)];
  if (BEFORE_VERB.test(before) && BEFORE_VERB.test(beforeOther)) return false;
  return before === beforeOther || beside(a, left.at(-1), 1) === beside(b, right.at(-1), 1);
}

/** "How do I print it?" and "How do I save it?" The two words may be synonyms, or not at all. */
export function isOneWordReplaced(a: Question, b: Question): boolean {
  const [left, right] = [termsOnlyIn(a, b), termsOnlyIn(b, a)];
  const hasSameNeighbour = (step: number): boolean => beside(a, left[0], step) === beside(b, right[0], step);
  return left.length === 1 && right.length === 1 && [-1, 1].some(hasSameNeighbour);
}

/** "From PDF to Word" and "from Word to PDF". */
function isReversed(a: Question, b: Question): boolean {
  const [one, other] = [beside(a, 'to', 1), beside(b, 'to', 1)];
  const comesBeforeTo = ({ words, terms }: Question, term: string): boolean =>
    terms.has(term) && words.indexOf(term) < words.indexOf('to');
  return one !== other && comesBeforeTo(a, other) && comesBeforeTo(b, one);
}

/** The other question and then some: "Do you give refunds on gift cards?" */
function isNarrower(question: Question, own: string[], other: Question, others: string[]): boolean {
  const [first] = own.filter((term) => !IMPLIED.has(term));
  if (!first || others.length > 0) return false;
  const preposition = NARROWS.exec(`${beside(question, first, -2)} ${beside(question, first, -1)}`)?.[1];
  const count = ({ words }: Question): number => words.filter((word) => word === preposition).length;
  return count(question) > count(other);
}

/**
 * Whether two questions differ in a place, product, number or negation. Sentence vectors barely see these:
 * "Do you ship to Canada?" lies as near to "Do you ship to Mexico?" as to its own rewordings.
 */
export function contrast(a: Question, b: Question): boolean {
  if (a.signature !== b.signature) return true;
  for (const name of a.names) if (!b.terms.has(name)) return true;
  for (const name of b.names) if (!a.terms.has(name)) return true;
  if (a.asks && b.asks && a.asks !== b.asks) return true;
  if (isReversed(a, b)) return true;
  const [left, right] = [termsOnlyIn(a, b), termsOnlyIn(b, a)];
  if (hasRivals(left, right)) return true;
  if ([...left, ...right].some((term) => QUALIFIERS.has(term))) return true;
  return isSwap(a, b, left, right) || isNarrower(a, left, b, right) || isNarrower(b, right, a, left);
}

/** Whether two texts each name something that excludes what the other names: Canada and Mexico, monthly and yearly. */
export function areRivals(one: string, other: string): boolean {
  const [a, b] = [readQuestion(one), readQuestion(other)];
  const [left, right] = [termsOnlyIn(a, b), termsOnlyIn(b, a)];
  return (
    hasRivals(left, right) ||
    (left.some((term) => a.names.has(term)) && right.some((term) => b.names.has(term)))
  );
}
