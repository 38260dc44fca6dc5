import type { Details, Found, Meaning } from './fact.ts';
import { type Numeral, ORDINALS } from './number-words.ts';
import { findNumerals } from './numerals.ts';
import {
  anyOf,
  END,
  everywhere,
  LETTER,
  matchAt,
  RANGE,
  readMatches,
  START,
  textBefore,
} from './patterns.ts';
import { AMBIGUOUS, anyUnit, CURRENCIES, DURATIONS, LOOSELY, UNITS, type Unit, unitOf } from './units.ts';

const NOT_A_NOUN = `(?:${anyOf(
  (
    'a an and are as at be but by can each every for from has have if in is last next of on only or our per ' +
    'that the this to was were when which will with you your am bis das der die fur im ist oder pro und von ' +
    'al au con de del des du el en est et la le les ou par para por pour que y'
  ).split(' '),
)}${END})`;
const GAP = '\\)?\\+?[ -]?';
const UNIT_AFTER = new RegExp(`${GAP}(?:(?<=[nr][se] )d(?:e |'))?${anyUnit(UNITS)}`, 'uy');
const DURATION_AFTER_WORD = new RegExp(
  `${GAP}(?!${NOT_A_NOUN})${LETTER}{3,12}(?<!s)[ -]${anyUnit(DURATIONS)}`,
  'uy',
);
const CURRENCY_BEFORE = new RegExp(
  `(?:(?<!${LETTER})|(?!${LETTER}))${anyUnit(CURRENCIES).replace(END, '(?=\\d| |$)')} ?$`,
  'u',
);
const CURRENCY_AFTER = new RegExp(` ?${anyUnit(CURRENCIES)}(?! ?\\d)`, 'uy');
const PERIOD = new RegExp(
  `(?:(?: ?/ ?| per )(?:user|seat|person),?)?(?: ?/ ?| (?:per|an?|each|every|pro|im|par|al|por) )${anyUnit(DURATIONS)}`,
  'uy',
);
const PERIOD_ADVERB = / (?:(monthly|monatlich)|yearly|annually|jahrlich)/y;
const NOUN = new RegExp(
  `${GAP}(?!${NOT_A_NOUN})(${LETTER}{3,30}|[\\p{sc=Han}\\p{sc=Katakana}\\p{sc=Hangul}])`,
  'uy',
);
const ORDINAL_ENDING = new RegExp(`(?:st|nd|rd|th)${END}`, 'uy');
const JOINS_RANGE = new RegExp(`^(?:${RANGE}| (?:or|oder|ou|o) )$`, 'u');

interface Reading extends Numeral {
  unit?: Unit;
  details: Details;
  /** The unit is written before the number, so it may serve the next number too: $5–10. */
  leads?: boolean;
}

function tidy(value: number): number {
  return Number(value.toPrecision(15));
}

function measures(value: number, { base, factor }: Unit): string[] {
  return (AMBIGUOUS[base] ?? [[base, factor]]).map(([base, factor]) => `${tidy(value * factor)} ${base}`);
}

function periodAt(folded: string, offset: number): string | undefined {
  const unit = unitOf(DURATIONS, matchAt(PERIOD, folded, offset));
  if (unit) return measures(1, unit)[0];
  const adverb = matchAt(PERIOD_ADVERB, folded, offset);
  return adverb ? `${adverb[1] ? 1 : 12} month` : undefined;
}

function withUnit(folded: string, numeral: Numeral, earliest: number): Reading {
  const lead = folded.slice(Math.max(earliest, numeral.start - 8), numeral.start);
  const before = numeral.spelled ? null : CURRENCY_BEFORE.exec(lead);
  const units = before ? CURRENCIES : UNITS;
  const direct = matchAt(before ? CURRENCY_AFTER : UNIT_AFTER, folded, numeral.end);
  const after = direct ?? (before ? null : matchAt(DURATION_AFTER_WORD, folded, numeral.end));
  const [first, second] = [unitOf(CURRENCIES, before), unitOf(units, after)];
  const unit = first ?? second;
  const start = numeral.start - (before?.[0].length ?? 0);
  const end = numeral.end + (after?.[0].length ?? 0);
  if (!unit) {
    const noun = matchAt(NOUN, folded, end)?.[1]?.replace(/s$/, '').slice(0, 4);
    return {
      ...numeral,
      end: end + (matchAt(ORDINAL_ENDING, folded, end)?.[0].length ?? 0),
      details: { noun },
    };
  }
  const details = { currency: first?.currency ?? second?.currency, period: periodAt(folded, end) };
  // In "thirty (30) days" the bracket belongs to the fact.
  const opens = after?.[0].startsWith(')') && folded[start - 1] === '(';
  return { ...numeral, start: opens ? start - 1 : start, end, unit, details, leads: Boolean(first) };
}

function isRange(folded: string, from: Reading, to: Reading): boolean {
  if (from.unit ? !from.leads || to.unit || to.spelled : from.spelled !== to.spelled) return false;
  const between = folded.slice(from.end, Math.min(to.start, from.end + 12));
  const isBetween =
    /^ (?:and|und|et|y|e|en) $/.test(between) &&
    /(?:between|zwischen|entre|tra|tussen) $/.test(textBefore(folded, from.start));
  return from.value < to.value && (isBetween || JOINS_RANGE.test(between));
}

function quantity(values: number[], unit: Unit, details: Details): Meaning {
  const [base, factor] = LOOSELY[unit.base] ?? [];
  const loosely = base && factor ? values.flatMap((value) => measures(value, { ...unit, base, factor })) : [];
  return {
    kind: 'quantity',
    claims: values.map((value) => measures(value, unit)),
    implies: [...loosely, ...values.map((value) => `${tidy(value)} of something`)],
    details,
  };
}

function plainNumber(values: number[], details: Details, passing: boolean): Meaning {
  // Without a noun there is no telling what it counts, so the same number with any unit backs it.
  const readings = (value: number): string[] => [
    `${value}`,
    ...(details.noun ? [] : [`${value} of something`]),
  ];
  return { kind: 'number', claims: values.map(tidy).map(readings), details, passing };
}

/** Numbers of steps and list items, and digits within a name such as B2B or 2FA. */
function isLabel(folded: string, { start, end }: Reading): boolean {
  const before = textBefore(folded, start);
  return (
    /(?:\p{sc=Latin}|\b(?:step|option|schritt|etape|paso|passo) )$/u.test(before) ||
    (end - start === 1 && /^(?!x)\p{sc=Latin}/u.test(folded.charAt(end))) ||
    (/(?:^|\n|[:.;,] |\()$/.test(before) &&
      end - start <= 2 &&
      /^(?:\)|\. \S)/.test(folded.slice(end, end + 3)))
  );
}

export function readQuantities(folded: string): Found[] {
  const readings: Reading[] = [];
  for (const numeral of findNumerals(folded)) {
    const earliest = readings.at(-1)?.end ?? 0;
    if (numeral.start >= earliest) readings.push(withUnit(folded, numeral, earliest));
  }

  const found: Found[] = [];
  for (let at = 0; at < readings.length; at++) {
    const from = readings[at] as Reading;
    const next = readings[at + 1];
    const to = next && isRange(folded, from, next) ? next : from;
    if (to !== from) at++;
    const values = [...new Set([from.value, to.value])];
    const unit = from.unit ?? to.unit;
    const meaning = unit
      ? quantity(values, unit, from.unit ? from.details : to.details)
      : plainNumber(values, to.details, from.spelled || isLabel(folded, from));
    found.push({ ...meaning, start: from.start, end: to.end });
  }
  return found;
}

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
