import type { Details, Found, Meaning, Span } from './fact.ts';
import type { Numeral } from './number-words.ts';
import { findNumerals } from './numerals.ts';
import { anyOf, END, LETTER, matchAt, RANGE, textBefore } from './patterns.ts';
import { AMBIGUOUS, anyUnit, CURRENCIES, DURATIONS, LOOSELY, UNITS, type Unit, unitOf } from './units.ts';

const NOT_A_NOUN = `(?:${anyOf(
  (
    'a an and are as at be but by can each every for from has have if in is last next of on only or our per ' +
    'that the this to was were when which will with you your am bis das der die fur im ist oder pro und von ' +
    'al au con de del des du el en est et la le les ou par para por pour que y'
  ).split(' '),
)}${END})`;
const GAP = '\\)?\\+?[ -]?';
const UNIT_AFTER = new RegExp(`${GAP}(?:(?<=[nr][se] )d(?:e |'))?${anyUnit(UNITS)}(?!(?<=[$€£¥])\\d)`, 'uy');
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
const JOINS_LIST = /^-?(?:, |,? (?:or|and|oder|und|ou|et|o|y) | ?[x×/] ?)$/;
const LONGEST_LIST = 6;
const OR_OLDER = /\+| (?:or|and) (?:older|over|above|up)/y;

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
    // The digits of a code such as SAVE20 are a fact, together with its letters.
    const code =
      end - start > 1 && !numeral.spelled
        ? /[a-z]{3,}$/.exec(folded.slice(Math.max(earliest, start - 20), start))?.[0]
        : undefined;
    const noun = matchAt(NOUN, folded, end)?.[1]?.replace(/s$/, '').slice(0, 4);
    return {
      ...numeral,
      start: start - (code?.length ?? 0),
      end: end + (matchAt(ORDINAL_ENDING, folded, end)?.[0].length ?? 0),
      details: { noun },
    };
  }
  const details = { currency: first?.currency ?? second?.currency, period: periodAt(folded, end) };
  // In "thirty (30) days" the bracket belongs to the fact.
  const opens = after?.[0].startsWith(')') && folded[start - 1] === '(';
  const isFrost = /celsius|fahrenheit/.test(unit.base) && /(?:^|[ (\n])-$/.test(textBefore(folded, start));
  const value = isFrost ? -numeral.value : numeral.value;
  return {
    ...numeral,
    value,
    start: opens || isFrost ? start - 1 : start,
    end,
    unit,
    details,
    leads: Boolean(first),
  };
}

function isRange(folded: string, from: Reading, to: Reading): boolean {
  if (from.unit ? !from.leads || to.unit || to.spelled : from.spelled !== to.spelled) return false;
  const between = folded.slice(from.end, Math.min(to.start, from.end + 12));
  const isBetween =
    /^ (?:and|und|et|y|e|en) $/.test(between) &&
    /(?:between|zwischen|entre|tra|tussen) $/.test(textBefore(folded, from.start));
  const isOpeningHours = between === '-' && !to.unit && !from.unit && from.value <= 12;
  return (from.value < to.value || isOpeningHours) && (isBetween || JOINS_RANGE.test(between));
}

export function quantity(values: number[], unit: Unit, details: Details): Meaning {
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

/** What a number without a unit may be taken for, going by its surroundings. */
function hinted(
  folded: string,
  values: number[],
  { start, end }: Span,
  listUnit: Unit | undefined,
): string[] {
  if (listUnit) return values.flatMap((value) => measures(value, listUnit));
  const isAge =
    /\b(?:age|aged|age of|over|under):? $/.test(textBefore(folded, start)) || matchAt(OR_OLDER, folded, end);
  if (isAge) return values.map((years) => `${years * 12} month`);
  // "Open 9-5"
  const [opens = 0, closes = 99] = values;
  return closes <= 24 ? [opens, closes < opens ? closes + 12 : closes].map((hour) => `time ${hour}:0`) : [];
}

/** In "30, 60 or 90 days" and "30 x 40 cm", the last number's unit is that of all. */
function unitOfList(folded: string, readings: Reading[], from: number): Unit | undefined {
  for (let at = from; at < from + LONGEST_LIST; at++) {
    const [reading, next] = [readings[at], readings[at + 1]];
    if (
      !reading ||
      !next ||
      !JOINS_LIST.test(folded.slice(reading.end, Math.min(next.start, reading.end + 8)))
    )
      break;
    if (next.unit) return next.unit;
  }
  return undefined;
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
    const span = { start: from.start, end: to.end };
    if (unit) found.push({ ...quantity(values, unit, from.unit ? from.details : to.details), ...span });
    else {
      const implies = hinted(folded, values, span, unitOfList(folded, readings, at));
      found.push({
        ...plainNumber(values, to.details, from.spelled || isLabel(folded, from)),
        ...span,
        implies,
      });
    }
  }
  return found;
}
