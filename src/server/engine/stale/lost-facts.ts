import { gatherEvidence, isBacked } from '../facts/evidence.ts';
import { type Statement, withoutFacts } from '../facts/statements.ts';
import type { Fact } from '../text/values/fact.ts';
import { sortOf } from '../text/values/units.ts';

/** Unlike support, this is strict: "5 business days" is no longer "5 days". */
function isRestated(old: Fact, now: Fact): boolean {
  return isBacked(old, gatherEvidence([{ ...now, implies: now.kind === 'quantity' ? [] : now.implies }]));
}

function firmFacts({ facts }: Statement): Fact[] {
  return facts.filter((fact) => !fact.passing || fact.details?.noun || fact.kind === 'quantity');
}

/** The facts of a statement that its successor no longer states, each with the one that took its place. */
export function lostFacts(before: Statement, after: Statement | undefined): Map<Fact, Fact | undefined> {
  const [old, now] = [firmFacts(before), after ? firmFacts(after) : []];
  if (after && old.length === now.length && withoutFacts(before) === withoutFacts(after)) {
    // With the same words around them, facts are told apart by their places. Two may have been swapped.
    return new Map(
      old
        .map((fact, index): [Fact, Fact] => [fact, now[index] as Fact])
        .filter(([fact, next]) => !isRestated(fact, next)),
    );
  }

  const lost = old.filter((fact) => !now.some((next) => isRestated(fact, next)));
  const fresh = now.filter((next) => !old.some((fact) => isRestated(fact, next)));
  return new Map(
    lost.map((fact) => {
      const [peers, heirs] = [lost, fresh].map((facts) =>
        facts.filter((other) => sortOf(other) === sortOf(fact)),
      ) as [Fact[], Fact[]];
      return [fact, peers.length === heirs.length ? heirs[peers.indexOf(fact)] : undefined];
    }),
  );
}
