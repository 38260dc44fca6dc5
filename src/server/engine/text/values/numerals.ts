import { findNumberWords, type Numeral } from './number-words.ts';
import { END, everywhere, matchAt, START } from './patterns.ts';

// 1,200.50  1.200,50  1 200  1'200  1,20,000
const GROUPED =
  "[1-9]\\d{0,2}(?:(?:,\\d\\d){1,3},\\d{3}|(?<mark>[,. '])\\d{3}(?:\\k<mark>\\d{3}){0,4})(?!\\d| ?%)";
const DIGITS = everywhere(
  `(?<!\\d)(?:(?<version>\\d+(?:\\.\\d{1,2}){2,3}(?!\\d))|` +
    `(?:(?<whole>\\d{1,3}) ?)?(?<fraction>[½¼¾]|(?<![\\d/])(?:1/[234]|3/4)(?![\\d/]))|` +
    `(?<integer>${GROUPED}|\\d+|(?<=[ $])(?=\\.\\d))(?:[.,](?<decimals>\\d+)|[.,]--?(?!\\d))?)`,
);
const FRACTIONS: Record<string, number> = {
  '½': 0.5,
  '¼': 0.25,
  '¾': 0.75,
  '1/2': 0.5,
  '1/3': 0.33,
  '1/4': 0.25,
  '3/4': 0.75,
};

const SCALES: [RegExp, number][] = [
  [new RegExp(`(?:k| thousand| tausend| tsd\\.?| mil)${END}|千`, 'uy'), 1e3],
  [/[万萬만]/y, 1e4],
  [
    new RegExp(
      `[ -]?(?:millions?|millionen|millon(?:es)?|milh(?:ao|oes)|milion[ei]|miljoen|mio\\.?)${END}`,
      'uy',
    ),
    1e6,
  ],
  [new RegExp(`(?<=[$€£][\\d.,]{1,6})m${END}`, 'uy'), 1e6],
  [new RegExp(` ?(?:billion|bn|milliard(?:en?|s)?|mrd\\.?)${END}`, 'uy'), 1e9],
];
const AND_A_HALF = / and a half|einhalb/y;
const HALF = everywhere(
  `${START}(?:half(?: an?)?|(?:ein(?:e[mnrs]?)? )?halbe[mnrs]?|(?:une? )?demie?|medi[ao]|mei[ao])${END}`,
);

function readDigits(folded: string): Numeral[] {
  return [...folded.matchAll(DIGITS)].map(({ 0: text, index, groups = {} }) => {
    const { version, whole, fraction, integer = '', decimals = '0' } = groups;
    const value = fraction
      ? Number(whole ?? 0) + (FRACTIONS[fraction] ?? 0)
      : Number(version?.replaceAll('.', '') ?? `${integer.replace(/\D/g, '')}.${decimals}`);
    return { value, start: index, end: index + text.length, spelled: false };
  });
}

function scaled(folded: string, numeral: Numeral): Numeral {
  const half = matchAt(AND_A_HALF, folded, numeral.end);
  if (half) return { ...numeral, value: numeral.value + 0.5, end: numeral.end + half[0].length };
  for (const [pattern, factor] of SCALES) {
    const scale = matchAt(pattern, folded, numeral.end);
    if (scale) return { ...numeral, value: numeral.value * factor, end: numeral.end + scale[0].length };
  }
  return numeral;
}

/** Every number in folded text, in digits or in words, in order. Three digits after a mark are thousands. */
export function findNumerals(folded: string): Numeral[] {
  const halves = [...folded.matchAll(HALF)].map(({ 0: text, index }) => ({
    value: 0.5,
    start: index,
    end: index + text.length,
    spelled: true,
  }));
  const all = [...readDigits(folded), ...halves, ...findNumberWords(folded)].sort(
    (a, b) => a.start - b.start,
  );
  const numerals: Numeral[] = [];
  for (const numeral of all) {
    if (numeral.start >= (numerals.at(-1)?.end ?? 0)) numerals.push(scaled(folded, numeral));
  }
  return numerals;
}
