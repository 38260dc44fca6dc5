import type { Fact } from './fact.ts';
import { END, LETTER } from './patterns.ts';

export interface Unit {
  /** What it is measured in. Units that convert exactly share one: two weeks are 14 days, but a month is not 30. */
  base: string;
  factor: number;
  /** A pattern for its names, folded. */
  names: string;
  /** Which of the currencies that share a name or sign it is. */
  currency?: string;
}

function unit(base: string, factor: number, names: string, currency?: string): Unit {
  return { base, factor, names, currency };
}

const DAYS = 'days?|tag(?:e[ns]?)?|jours?|dias?|giorn[oi]|dag(?:en)?';
const HOURS = 'hours?|hrs?|h|stunden?|std|heures?|horas?|or[ae]|uur|uren';
const WORKING = ' (?:ouvr(?:e|able)s?|habil(?:es)?|laborables?|ut(?:il|eis)|lavorativ[oie])';

export const DURATIONS = [
  unit(
    'workday',
    1,
    `(?:business|working|work|banking|week)[ -]?days?|(?:werk|arbeits)tag(?:e[ns]?)?|werkdag(?:en)?|(?:${DAYS})${WORKING}|个?工作[日天]|営業日|영업일`,
  ),
  unit('workhour', 1, `(?:business|working)[ -]hours?|(?:${HOURS})${WORKING}`),
  unit('second', 0.001, 'milliseconds?|ms'),
  unit('second', 1, 'seconds?|secs?|sekunden?|secondes?|segundos?|secondi|秒'),
  unit('second', 60, 'minutes?|mins?|minuten|minut[oi]s?|minuut|分[钟鐘間]|(?<=\\d ?)分|분'),
  unit('second', 3600, `${HOURS}|stundig\\p{L}*|个?小[时時]|時間|시간`),
  unit('second', 86_400, `${DAYS}|kalendertag(?:e[ns]?)?|tagig\\p{L}*|天|日間?|일`),
  unit(
    'second',
    604_800,
    'weeks?|wks?|wochen?|wochig\\p{L}*|semaines?|semanas?|settiman[ae]|weken|个?星期|[周週]間?|주',
  ),
  unit(
    'month',
    1,
    'months?|mos?|monat(?:e[ns]?|s|ig\\p{L}*)?|mois|mes(?:es|[ei])?|maand(?:en)?|[个個ヶかカ]月|개월',
  ),
  unit(
    'month',
    12,
    'years?|yrs?|jahr(?:e[ns]?|ig\\p{L}*)?|ans|(?<=(?:\\b1|un) )an|annees?|anos?|ann[oi]|jaar|年間?|년',
  ),
];

export const CURRENCIES = [
  unit('dollar', 1, 'usd ?\\$?|us ?\\$|\\$ ?usd?|u\\.?s\\.?[ -]dollars?|美元', 'USD'),
  unit('dollar', 1, 'cad ?\\$?|ca?\\$|canadian dollars?', 'CAD'),
  unit('dollar', 1, 'aud ?\\$?|au?\\$|australian dollars?', 'AUD'),
  unit('dollar', 1, 'nzd ?\\$?|nz\\$', 'NZD'),
  unit('dollar', 1, 'sgd|s\\$', 'SGD'),
  unit('dollar', 1, 'hkd|hk\\$', 'HKD'),
  unit('dollar', 1, 'mxn|mx\\$|pesos?', 'peso'),
  unit('real', 1, 'r\\$|brl|reais'),
  unit('dollar', 1, '\\$|dollars?|dolar(?:es)?|dollari|bucks|ドル'),
  unit('euro', 1, '€|eur|euros?|欧元|ユーロ'),
  unit('sterling', 1, '£|gbp|pounds? sterling'),
  unit('yen', 1, 'jpy|yen|円|日元', 'JPY'),
  unit('yen', 1, 'cny|rmb|yuan|元', 'CNY'),
  unit('yen', 1, '¥'),
  unit('franc', 1, 'chf|franken|francs?'),
  unit('rupee', 1, '₹|inr|rs\\.?|rupees?'),
  unit('krona', 1, 'kr\\.?|sek|nok|dkk|kron(?:or|er)'),
  unit('zloty', 1, 'zł|pln'),
  unit('won', 1, '₩|krw|원'),
  unit('riyal', 1, 'riy?als?|ريال(?:ات|ا)?'),
  unit('dirham', 1, 'dirhams?|درهما?|دراهم'),
];

export const UNITS = [
  ...DURATIONS,
  ...CURRENCIES,
  unit('cent', 1, '¢|cents?|ct|centimes?|centavos?|centimos?|pence|(?<=\\d)p'),
  unit('percent', 1, '%|per ?cent|pct|prozent|pour ?cent|por ?ci?ento|per ?cento|procent|パーセント'),
  unit('gram', 0.001, 'mg|milligram(?:me?)?s?'),
  unit('gram', 1, 'g|gram(?:m[eio]?|[ao])?s?|克|グラム'),
  unit('gram', 1000, 'kgs?|kilos?|(?:k|ch|qu)ilogram(?:m[eio]?|[ao])?s?|公斤|キログラム'),
  unit('ounce', 1, '(?:fl\\.? ?)?oz|ounces?'),
  unit('ounce', 16, 'lbs?'),
  unit('pound', 1, 'pounds?'),
  unit('metre', 0.001, 'mm|millimet(?:er|re)s?'),
  unit('metre', 0.01, 'cm|[cz]entimet(?:er|re|ro)[sn]?'),
  unit('metre', 1000, 'km|(?:k|ch|qu)ilomet(?:er|re|ro|ri)[sn]?|公里|キロメートル'),
  unit('metre', 1, 'm|met(?:er|re|ro|ri)[sn]?|米|メートル'),
  unit('inch', 1, 'inch(?:es)?|zoll|″'),
  unit('inch', 12, 'ft|feet|foot'),
  unit('mile', 1, 'miles?|meilen?|millas?|milhas?|mi'),
  unit('litre', 0.001, 'ml|millilit(?:er|re|ro)s?'),
  unit('litre', 1, 'l|lit(?:er|re|ro|ri)[sn]?|升|リットル'),
  unit('gallon', 1, 'gal|gallons?'),
  unit('kilobyte', 1, 'kb|kilobytes?'),
  unit('kilobyte', 1e3, 'mb|megabytes?'),
  unit('kilobyte', 1e6, 'gb|gigabytes?|gigs?'),
  unit('kilobyte', 1e9, 'tb|terabytes?'),
  unit('megabit', 1, 'mbps|mbit(?:/s)?'),
  unit('megabit', 1000, 'gbps|gbit(?:/s)?'),
  unit('celsius', 1, '° ?c|℃|(?:degrees?|grad) (?:celsius|c)'),
  unit('fahrenheit', 1, '° ?f|℉|degrees? (?:fahrenheit|f)'),
  unit('watt', 1, 'watts?|(?<=\\d)w'),
  unit('watt', 1000, 'kw|kilowatts?'),
  unit('volt', 1, 'v|volts?'),
];

/** Names that stand for more than one unit. */
export const AMBIGUOUS: Record<string, [base: string, factor: number][]> = {
  pound: [
    ['sterling', 1],
    ['ounce', 16],
  ],
  cent: [
    ['dollar', 0.01],
    ['euro', 0.01],
    ['sterling', 0.01],
  ],
};

/** A working day is a day, though not the other way round. */
export const LOOSELY: Record<string, [base: string, factor: number]> = {
  workday: ['second', 86_400],
  workhour: ['second', 3600],
};

/** A pattern with one group for each of the units, which `unitOf` reads back. */
export function anyUnit(units: Unit[]): string {
  return `(?:${units.map(({ names }) => `(${names})`).join('|')})(?:(?<!${LETTER})|${END})`;
}

export function unitOf(units: Unit[], match: RegExpExecArray | null): Unit | undefined {
  return match ? units.find((_, index) => match[index + 1] !== undefined) : undefined;
}

/** Facts of one sort can stand in each other's place: any amount of money for another. */
export function sortOf({ kind, claims, href }: Fact): string {
  if (kind !== 'quantity') return href ? `${kind} address` : kind;
  const base = claims[0]?.[0]?.split(' ')[1] ?? '';
  const isAmong = (units: Unit[]): boolean => units.some((unit) => unit.base === base);
  return isAmong(CURRENCIES) ? 'money' : isAmong(DURATIONS) ? 'duration' : base;
}
