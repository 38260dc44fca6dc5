import type { Found } from './fact.ts';
import { ORDINALS } from './number-words.ts';
import { anyOf, END, everywhere, readMatches, START, textBefore } from './patterns.ts';
import { quantity } from './quantities.ts';
import { anyUnit, DURATIONS, type Unit, unitOf } from './units.ts';

// Quantities that are written without a numeral.

const ONE_PERIOD = everywhere(`${START}(?:an?|per|each|every) (?:full |single )?${anyUnit(DURATIONS)}`);
const SETS_A_LIMIT = /\b(?:within|after|up to|about|takes?|than|for|in|have|lasts?) $/;
const NAMED_PERIODS: [RegExp, string[]][] = [
  [
    /\b24 ?[/x] ?7(?:[/x]365)?\b|\b(?:a?round[ -]the[ -]clock|rund um die uhr)\b/g,
    ['86400 second', '604800 second'],
  ],
  [/\b(?:a )?fortnight\b/g, ['1209600 second']],
];

/** Durations without a numeral. "Within a week" promises something; "$5 a week" and "in a minute" do not. */
export function readPeriods(folded: string): Found[] {
  return readMatches(folded, ONE_PERIOD, (_, match) => {
    const unit = unitOf(DURATIONS, match) as Unit;
    const isPromise =
      match[0].startsWith('a') &&
      SETS_A_LIMIT.test(textBefore(folded, match.index)) &&
      (unit.base !== 'second' || unit.factor > 60);
    return { ...quantity([1], unit, {}), passing: !isPromise };
  });
}

export function readNamedPeriods(folded: string): Found[] {
  return NAMED_PERIODS.flatMap(([pattern, [claim = '', ...implies]]) =>
    readMatches(folded, pattern, (_, match) => ({
      kind: 'quantity',
      claims: [[claim]],
      implies,
      passing: implies.length > 0 && !/\d/.test(match[0]),
    })),
  );
}

const COUNTING_WORDS = new Map([
  ...ORDINALS.map((word, index): [string, number] => [word, index + 1]),
  ...Object.entries({ once: 1, single: 1, twice: 2, double: 2, dozen: 12 }),
]);
const COUNTING_WORD = everywhere(`${START}${anyOf(COUNTING_WORDS.keys())}${END}`);

export function readCountingWords(folded: string): Found[] {
  return readMatches(folded, COUNTING_WORD, (_, [word]) => ({
    kind: 'number',
    claims: [[`${COUNTING_WORDS.get(word)}`]],
    passing: true,
  }));
}
