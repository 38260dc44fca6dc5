import { isOneSlipApart } from '../facts/rewording.ts';
import { RIVALS } from './lexicon.ts';
import { type Question, readQuestion } from './question.ts';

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
  return RIVALS.some(
    (rivals) => left.some((term) => rivals.has(term)) && right.some((term) => rivals.has(term)),
  );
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
  const [left, right] = [termsOnlyIn(a, b), termsOnlyIn(b, a)];
  if (hasRivals(left, right)) return true;
  // One thing in the place of another, in an otherwise equal question: mattresses for pillows.
  const isThing = (terms: string[], { verbs }: Question): boolean =>
    terms.length > 0 && terms.length <= 2 && !terms.some((term) => verbs.has(term));
  return isThing(left, a) && isThing(right, b);
}

export function differInSubstance(one: string, other: string): boolean {
  return contrast(readQuestion(one), readQuestion(other));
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
