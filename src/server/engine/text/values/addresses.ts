import { inAnyLanguage } from '../../languages/details.ts';
import type { Span } from './fact.ts';
import { blankOut } from './find-facts.ts';
import { matchAt } from './patterns.ts';

// An address is a street, a place with its postcode, or the one followed by the other.

const LETTERS: Record<string, string> = {
  L: 'A-Za-zÀ-ÖØ-öø-žºª',
  Lu: 'A-ZÀ-ÖØ-ÞČĽŁŒŘŚŠŹŻŽ',
  Ll: 'a-zß-öø-ž',
};

/** With Unicode's whole classes of letters, these patterns would take a second to compile. */
function latin(pattern: string, flags = 'g'): RegExp {
  const narrow = (part: string): string => part.replace(/\\p\{(\w+)\}/g, (_, name) => LETTERS[name] ?? '');
  return new RegExp(
    pattern.replace(/\[[^\]]*\]|\\p\{\w+\}/g, (part) =>
      part.startsWith('[') ? narrow(part) : `[${narrow(part)}]`,
    ),
    flags,
  );
}

const SMALL_WORD = inAnyLanguage('inAddress');
const WORD = "(?:[dl]['’])?\\p{Lu}(?:\\p{L}?\\.|[\\p{L}'’-]{0,30})";
const NAME = `(?:${SMALL_WORD} ){0,4}(?:${WORD}|\\d{1,3}(?:st|nd|rd|th))(?: (?:${SMALL_WORD} ){0,4}(?:${WORD}|\\d{1,3}(?:st|nd|rd|th))){0,4}`;
/** Streets are named after days: "rue du 8 Mai 1945", "Rua 25 de Abril". */
const DAY = `(?:d[eou] )?\\d{1,2}(?:er|º)? (?:de )?${WORD}(?: 1\\d{3})?`;
const TOWN = `${WORD}(?: (?:${SMALL_WORD} ){0,4}${WORD}(?![\\p{L}.]* ?[:@])){0,2}`;
const NUMBER = '\\d{1,5}(?:[-–/]\\d{1,4})?(?:[a-zA-Z]| [a-h](?=,|$|\\n))?';
const [BEFORE, AFTER] = ['(?<![\\p{L}\\d$€£]|\\d[.,:-])', '(?![\\p{L}\\d])'];

const STREET = latin(
  `${BEFORE}${inAnyLanguage('street').replaceAll('NAME', NAME).replaceAll('DAY', DAY).replaceAll('NUMBER', NUMBER)}${AFTER}`,
);
/** These shapes are postcodes wherever they stand: American, Australian, Canadian, British, Irish, Portuguese. */
const SURE_PLACE = [
  `${TOWN},? (?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY])\\.?,? \\d{5}(?:-\\d{4})?`,
  `${TOWN},? (?:NSW|VIC|QLD|WA|SA|TAS|ACT|NT),? \\d{4}`,
  '[A-Z]\\d[A-Z] ?\\d[A-Z]\\d',
  '[A-Z]{1,2}\\d[A-Z\\d]? \\d[ABD-HJLNP-UW-Z]{2}',
  '[AC-FHKNPRTV-Y]\\d\\d [AC-FHKNPRTV-Y][AC-FHKNPRTV-Y\\d]{3}',
  `\\d{4}-\\d{3} ${TOWN}`,
].join('|');
/** These only after a street: "12345 Berlin" has the shape of "12000 Customers". */
const LIKELY_PLACE = `(?:[A-Z]{1,2}-)?(?:\\d{4,5}|\\d{3} \\d\\d|\\d\\d-\\d{3}),? ${TOWN}|\\d{5}-\\d{3}|${TOWN},? \\d{4,6}(?!-\\d| \\p{Lu}\\p{Ll})`;
const PLACES = [
  latin(`${BEFORE}(?<sure>${SURE_PLACE})${AFTER}`),
  latin(`${BEFORE}(?:${LIKELY_PLACE})${AFTER}`),
];

const SEPARATOR = '(?: ?[,|·•\\n][ \\n]?| [-–] )';
/** What stands between a street and its postcode: a floor, a building, a district. */
const BETWEEN = latin(
  `^(?:[\\s,.|·•#–()/ºª°-]|(?:\\p{Lu}[\\p{L}\\d'’]*|\\d{1,4}[\\p{Ll}ºª]{0,3}|${SMALL_WORD})${AFTER})*$`,
  '',
);
const MOST_BETWEEN = 60;
const MOST_BEFORE = 100;
/** A street of any language, known only by its number and by the postcode that follows. */
const ANY_STREET = latin(
  `${BEFORE}(?:${NUMBER},? ${NAME}(?: \\d{1,4})?|${NAME},? ${NUMBER})(?:${SEPARATOR}${NAME}){0,2}(?:${SEPARATOR}| )$`,
  '',
);
const PART = `(?:${WORD}|#?\\d{1,4})(?: (?:${WORD}|#?\\d{1,4}|&)){0,4}`;
const PARTS = latin(`${BEFORE}(?:${PART}, ){2,4}$`, '');
const BUILDING = latin(`${BEFORE}(?:${NAME}(?:,[ \\n]?|\\n)){1,3}(?:${NAME} )?$`, '');
const TOWN_AFTER = latin(
  `(?:\\.?,? (?:Suite|Ste\\.?|Unit|#) ?\\w{1,5})?(?:\\.?, ${TOWN}${AFTER}(?! ?[:@]| \\p{Ll})){0,2}`,
  'y',
);
const UNIT = latin(`\\b(?:Unit|Suite|Flat|Shop|Level) \\w{1,4}[,\\n ]{1,2}(?:${NAME}[,\\n] ?)?$`, '');
const YEAR = /^(?:19|20)\d\d /;

function spansOf(text: string, pattern: RegExp): (Span & { sure: boolean })[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index, groups }) => ({
    start: index,
    end: index + found.length,
    sure: Boolean(groups?.sure),
  }));
}

/** Where the address that ends in this place begins, if it is one. */
function startOf(
  text: string,
  place: Span & { sure: boolean },
  streets: Span[],
  earliest: number,
): number | undefined {
  const street = streets.findLast(
    ({ start, end }) => start >= earliest && start < place.start && end < place.end,
  );
  const between = street && text.slice(street.end, place.start);
  if (between !== undefined && between.length <= MOST_BETWEEN && BETWEEN.test(between)) return street?.start;
  const from = Math.max(earliest, place.start - MOST_BEFORE);
  const before = text.slice(from, place.start);
  const written = text.slice(place.start, place.end);
  if (!place.sure && (!/^(?:[A-Z]{1,2}-)?\d/.test(written) || YEAR.test(written))) return undefined;
  const lead =
    (place.sure ? PARTS.exec(before) : null) ??
    ANY_STREET.exec(before) ??
    (place.sure && !written.includes(',') ? BUILDING.exec(before) : null);
  if (lead) return from + lead.index;
  return place.sure && /\p{Ll}/u.test(written) ? place.start : undefined;
}

/** The postal addresses in a text, in order. One may run over several lines. */
export function findAddresses(text: string): Span[] {
  if (!/\d/.test(text)) return [];
  const streets = spansOf(text, STREET);
  const whole: Span[] = [];
  // What has been taken is blanked, so that a box or suite number is not read again as a postcode.
  let rest = text;
  for (const pattern of PLACES) {
    let earliest = 0;
    const free = streets.filter(({ start }) => rest[start] !== '\0');
    for (const place of spansOf(rest, pattern)) {
      const start = startOf(rest, place, free, earliest);
      if (start === undefined) continue;
      const unit = UNIT.exec(rest.slice(Math.max(earliest, start - MOST_BETWEEN), start));
      whole.push({ start: start - (unit?.[0].length ?? 0), end: place.end });
      earliest = place.end;
    }
    rest = blankOut(text, whole, '\0');
  }
  const alone = streets
    .filter(({ start, end }) => !whole.some((address) => start < address.end && end > address.start))
    .map(({ start, end }) => ({ start, end: end + (matchAt(TOWN_AFTER, text, end)?.[0].length ?? 0) }));
  return [...whole, ...alone].sort((a, b) => a.start - b.start);
}
