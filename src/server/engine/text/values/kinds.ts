import { findAddresses } from './addresses.ts';
import type { Fact, Span } from './fact.ts';
import { blankOut, findFacts } from './find-facts.ts';
import { parsePhone } from './phones.ts';
import { sortOf } from './units.ts';

const PLAIN_KINDS = ['money', 'duration', 'time', 'date', 'email', 'link'] as const;
/** `hours` are days of the week together with their times, as in "Mon–Fri 9–5". */
export type ValueKind = (typeof PLAIN_KINDS)[number] | 'hours' | 'phone' | 'address';

export interface Value extends Span {
  kind: ValueKind;
  /** As it is written. */
  text: string;
}

/** Enough for ", open from " or ": closed", and too little for another statement. */
const MOST_GAP_IN_HOURS = 22;
/** Spain and Portugal group a phone number as others group millions. */
const IBERIAN_PHONE = /^\d{3}([ .]?)\d{3}\1\d{3}$/;

function isClock({ kind, claims, implies }: Fact): boolean {
  return (
    kind === 'time' || (kind === 'number' && claims.length === 2 && Boolean(implies?.[0]?.startsWith('time')))
  );
}

function findHours(text: string, facts: Fact[]): Span[] {
  const runs: Fact[][] = [];
  let last: Fact | undefined;
  for (const fact of facts) {
    if (fact.kind !== 'weekday' && !isClock(fact)) {
      last = undefined;
      continue;
    }
    const gap = text.slice(last?.end ?? fact.start, fact.start);
    if (last && gap.length <= MOST_GAP_IN_HOURS && !/[.!?] \p{L}/u.test(gap)) runs.at(-1)?.push(fact);
    else runs.push([fact]);
    last = fact;
  }
  return runs
    .filter(
      (run) =>
        run.some(({ kind }) => kind === 'weekday') &&
        run.filter(isClock).flatMap(({ claims }) => claims).length >= 2,
    )
    .map((run) => ({ start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 }));
}

function kindOf(fact: Fact): ValueKind | undefined {
  if (fact.kind === 'phone') return parsePhone(fact.text) && 'phone';
  if (fact.kind === 'number' && IBERIAN_PHONE.test(fact.text) && !fact.text.endsWith('000'))
    return parsePhone(fact.text, ['ES', 'PT'])?.isValid() ? 'phone' : undefined;
  return fact.passing ? undefined : PLAIN_KINDS.find((kind) => kind === sortOf(fact));
}

/** The typed values in plain text of any language, in order and without overlaps. */
export function findValues(text: string): Value[] {
  const addresses = findAddresses(text);
  const facts = findFacts(blankOut(text, addresses, '\0'));
  const hours = findHours(text, facts);
  const value = (kind: ValueKind, { start, end }: Span): Value => ({
    kind,
    start,
    end,
    text: text.slice(start, end),
  });
  const others = facts
    .filter((fact) => !hours.some(({ start, end }) => fact.start >= start && fact.end <= end))
    .flatMap((fact) => {
      const kind = kindOf(fact);
      return kind ? [value(kind, fact)] : [];
    });
  return [
    ...addresses.map((span) => value('address', span)),
    ...hours.map((span) => value('hours', span)),
    ...others,
  ].sort((a, b) => a.start - b.start);
}
