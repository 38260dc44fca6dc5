import type { Details, Fact } from '../text/values/fact.ts';

/** What some text states, by canonical form. */
export interface Evidence {
  stated: Map<string, Details[]>;
  /** What it counts with plain numbers. */
  nouns: Set<string>;
}

export function gatherEvidence(facts: Fact[]): Evidence {
  const evidence: Evidence = { stated: new Map(), nouns: new Set() };
  for (const { claims, implies = [], details = {} } of facts) {
    if (details.noun) evidence.nouns.add(details.noun);
    for (const form of [...claims.flat(), ...implies]) {
      const known = evidence.stated.get(form);
      if (known) known.push(details);
      else evidence.stated.set(form, [details]);
    }
  }
  return evidence;
}

function agree(claimed: Details, stated: Details, { nouns }: Evidence): boolean {
  const differ = (name: keyof Details): boolean =>
    Boolean(claimed[name] && stated[name] && claimed[name] !== stated[name]);
  // "5 seats" may be another word for "5 users", but not where the text counts seats too.
  const countsOtherThing = differ('noun') && nouns.has(claimed.noun ?? '');
  return !(['currency', 'period', 'zone', 'country'] as const).some(differ) && !countsOtherThing;
}

export function isBacked({ claims, details = {} }: Fact, evidence: Evidence): boolean {
  return claims.every((readings) =>
    readings.some((form) => evidence.stated.get(form)?.some((stated) => agree(details, stated, evidence))),
  );
}

/** "Two ways to pay" is a turn of phrase, but "two users" is a fact where the evidence counts users. */
export function isCheckable({ passing, details, claims }: Fact, evidence: Evidence): boolean {
  return !passing || (evidence.nouns.has(details?.noun ?? '') && claims[0]?.[0] !== '1');
}

/** Whether one says what the other does, in whatever spelling. */
export function isSameFact(one: Fact, other: Fact): boolean {
  return isBacked(one, gatherEvidence([other])) && isBacked(other, gatherEvidence([one]));
}
