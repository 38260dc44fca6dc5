import { countShared } from '../text/term-sets.ts';
import type { Fact } from '../text/values/fact.ts';
import { gatherEvidence, isBacked } from './evidence.ts';
import { assertedFacts, type Clause, isRival, rootsOf, type Sentence, subjectOf } from './sentence.ts';

// What can be told from words alone, in any language. A claim in words of its own passes.

/** The share of their terms that two clauses have in common if they speak of the same. */
const SAME_CLAUSE = 0.75;

/** How well the best of the chosen values in the sources fits a subject, or -1 if none is chosen. */
function bestFit(subject: Set<string>, sources: Sentence[], isChosen: (stated: Fact) => boolean): number {
  const fits = sources.flatMap((source) =>
    source.facts
      .filter(isChosen)
      .map((stated) =>
        countShared(subject, new Set([...subjectOf(stated, source), ...rootsOf(source.heading)])),
      ),
  );
  return Math.max(-1, ...fits);
}

/** The claim's values that the sources give for something else, while they give another for its subject. */
export function findMisplaced(claim: Sentence, sources: Sentence[]): Fact[] {
  return assertedFacts(claim).filter((fact) => {
    const subject = subjectOf(fact, claim);
    const beside = gatherEvidence(claim.clauses.find(({ facts }) => facts.includes(fact))?.facts ?? []);
    const own = bestFit(subject, sources, (stated) => isBacked(fact, gatherEvidence([stated])));
    const isOther = (stated: Fact): boolean =>
      !stated.passing && isRival(fact, stated) && !isBacked(stated, beside);
    return !fact.passing && own >= 0 && bestFit(subject, sources, isOther) > own;
  });
}

function closeness(one: Clause, other: Clause): number {
  const hasOtherValue = one.facts.some((fact) => other.facts.some((stated) => isRival(fact, stated)));
  const shared = countShared(one.terms, other.terms);
  return hasOtherValue || shared < 2 ? 0 : (2 * shared) / (one.terms.size + other.terms.size);
}

/** Whether the claim repeats a clause of the sources with a "not" dropped or added. */
export function isReversed(claim: Sentence, sources: Sentence[]): boolean {
  const stated = sources.flatMap(({ clauses }) => clauses);
  return claim.clauses.some((clause) => {
    const best = (negated: boolean): number =>
      Math.max(
        0,
        ...stated.filter((other) => other.negated === negated).map((other) => closeness(clause, other)),
      );
    return best(!clause.negated) >= SAME_CLAUSE && best(!clause.negated) > best(clause.negated);
  });
}
