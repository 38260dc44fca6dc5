import type { Found, Meaning, Reader } from './fact.ts';
import { ORDINALS } from './number-words.ts';
import {
  anyOf,
  END,
  everywhere,
  foldInPlace,
  type Groups,
  RANGE,
  readMatches,
  START,
  textBefore,
} from './patterns.ts';

const LANGUAGES = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl', 'sv', 'da', 'pl', 'ru'];

/** The names of the months or weekdays in many languages, each with its place in `dates`, counted from 1. */
export function namesOf(dates: Date[], part: 'month' | 'weekday'): Map<string, number> {
  return new Map(
    LANGUAGES.flatMap((language) => {
      const format = new Intl.DateTimeFormat(language, { [part]: 'long', day: 'numeric', timeZone: 'UTC' });
      return dates.map((date, index): [string, number] => [
        foldInPlace(format.formatToParts(date).find(({ type }) => type === part)?.value ?? ''),
        index + 1,
      ]);
    }),
  );
}

const SHORT_MONTHS =
  'jan janv ene|feb fev fevr|mar mrz|apr avr abr||jun|jul juil|aug|sep sept|oct okt|nov|dec dez dic';
const MONTHS = new Map([
  ...SHORT_MONTHS.split('|').flatMap((names, index) =>
    names.split(' ').flatMap((name): [string, number][] => (name ? [[name, index + 1]] : [])),
  ),
  ...namesOf(
    Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2000, month))),
    'month',
  ),
]);

const DAY_NUMBER = '(?:3[01]|[12]\\d|0?[1-9])';
const DAY = `(?:${DAY_NUMBER}(?:st|nd|rd|th|er|[º°])?|${anyOf(ORDINALS)})`;
const MONTH = `(?<month>${anyOf(MONTHS.keys())})${END}`;
const YEAR = '(?<year>(?:19|20)\\d\\d)(?![\\d:])';
const AND_YEAR = `(?:(?:\\.?,? |-| del? )${YEAR})?`;
const TO = `(?:${RANGE}| (?:and|und|et|y|&) )`;

interface Day {
  year?: number;
  month: number;
  day?: number;
}

function key({ year, month, day }: Day): string {
  return `date ${year ?? ''}-${month}-${day ?? ''}`;
}

/** Each entry of `days` is one date, with its possible readings. */
function dated(days: Day[][]): Meaning | undefined {
  const possible = days.map((readings) =>
    readings.filter(({ month, day = 1 }) => month >= 1 && month <= 12 && day >= 1 && day <= 31),
  );
  if (possible.some((readings) => readings.length === 0)) return undefined;
  const implies = possible
    .flat()
    .flatMap(({ year, month, day }) => [
      key({ month, day }),
      key({ year, month }),
      key({ month }),
      ...[year, day].flatMap((number) => (number ? `${number} of something` : [])),
      ...(year ? [`${year}`] : []),
    ]);
  return { kind: 'date', claims: possible.map((readings) => readings.map(key)), implies };
}

function toYear(digits: string | undefined): number | undefined {
  return digits ? Number(digits.padStart(4, '20')) : undefined;
}

function named({ year, month = '', day, until }: Groups): Meaning | undefined {
  const days = [day, ...(until ? [until] : [])].map((text) => ({
    year: toYear(year),
    month: MONTHS.get(month) ?? Number(month),
    day: text ? Number.parseInt(text, 10) || ORDINALS.indexOf(text) + 1 : undefined,
  }));
  return dated(days.map((day) => [day]));
}

/** "May" and "March" are also verbs, which only their case gives away. */
function isVerb({ month, year }: Groups, match: RegExpExecArray, written: string): boolean {
  const text = written.slice(match.index, match.index + match[0].length);
  return !year && (month === 'may' || month === 'march' || month === 'mar') && text.includes(month);
}

function withMonthName(pattern: string): Reader {
  const compiled = everywhere(pattern);
  return (folded, written) =>
    readMatches(folded, compiled, (groups, match) =>
      isVerb(groups, match, written) ? undefined : named(groups),
    );
}

const YEAR_FIRST = everywhere(
  `(?<![\\d.-])${YEAR}(?<mark>[-/.])(?<month>\\d\\d?)\\k<mark>(?<day>\\d\\d?)(?![\\d-])`,
);
const HAN = everywhere(
  `(?<!\\d)(?:${YEAR} ?[年년] ?)?(?<month>\\d\\d?) ?[月월](?: ?(?<day>\\d\\d?) ?[日号일])?`,
);
const YEAR_LAST = everywhere(
  '(?<![\\d.]|\\d[-/])(?<first>\\d\\d?)(?<mark>[-/.])(?<second>\\d\\d?)\\k<mark>(?<year>(?:19|20)?\\d\\d)(?!\\d|[-/.]\\d)',
);
const NO_YEAR = everywhere(
  '(?<=\\b(?:am|vom|zum|bis|ab|on|by|until|from|le|el) )(?<first>\\d\\d?)(?:\\.(?=\\d\\d?\\.)|(?<mark>/))(?<second>\\d\\d?)\\.?(?![\\d/])',
);

function inEitherOrder({ first, second, year, mark = '.' }: Groups): Meaning | undefined {
  const dayFirst = { year: toYear(year), month: Number(second), day: Number(first) };
  const monthFirst = { ...dayFirst, month: dayFirst.day, day: dayFirst.month };
  // Nobody who writes dates with dots puts the month first, unless it can't be read otherwise.
  return dated([mark === '.' && dayFirst.month <= 12 ? [dayFirst] : [dayFirst, monthFirst]]);
}

const LONE_MONTH = everywhere(`${START}${MONTH}`);

function readLoneMonths(folded: string, written: string): Found[] {
  return readMatches(folded, LONE_MONTH, (groups, match) => {
    const meaning = isVerb(groups, match, written) ? undefined : named(groups);
    const isDate = /\b(?:in|until|from|during|im|ab|bis|en|em) $/.test(textBefore(folded, match.index));
    return meaning && { ...meaning, passing: !isDate };
  });
}

export const DATE_READERS: Reader[] = [
  (folded) => readMatches(folded, YEAR_FIRST, named),
  (folded) => readMatches(folded, HAN, named),
  (folded) => readMatches(folded, YEAR_LAST, inEitherOrder),
  withMonthName(
    `${START}(?<![:$€£]|\\d[.,])(?<day>${DAY})\\.?(?:${TO}(?<until>${DAY})\\.?)?(?: of | de |[ -])?${MONTH}(?! ${DAY_NUMBER}(?:st|nd|rd|th|, \\d{4}))${AND_YEAR}`,
  ),
  withMonthName(
    `${START}${MONTH}\\.? (?:the )?(?<day>${DAY})(?:${TO}(?<until>${DAY})(?! ?[ap]\\.?m\\b))?${END}(?![:%]|[.,]\\d)${AND_YEAR}`,
  ),
  withMonthName(`${START}${MONTH}(?:\\.?,? | of | del? )${YEAR}`),
  (folded) =>
    readMatches(folded, NO_YEAR, (groups, [text]) => (text === '24/7' ? undefined : inEitherOrder(groups))),
  readLoneMonths,
];
