import type { Found, Meaning } from './fact.ts';

/** A letter of a script that puts spaces between words. In the others a fact may touch its neighbours. */
export const LETTER = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}]';
export const START = `(?<!${LETTER}|\\d)`;
export const END = `(?!${LETTER}|\\d)`;
export const RANGE =
  '(?: ?[-~〜] ?|—| (?:to|through|thru|until|till|bis(?: zum)?|a|al|au|as|a las|ate|hasta|tot|t/m|alle) |から|[至到])';

const DIGIT_ZEROS = [0x660, 0x6f0, 0x966];
const PLAIN: Record<string, string> = { '’': "'", '−': '-', '٪': '%', '٫': '.', '٬': ',', ø: 'o' };

function foldCharacter(character: string): string {
  const code = character.charCodeAt(0);
  const zero = DIGIT_ZEROS.find((zero) => code >= zero && code <= zero + 9);
  if (zero) return String(code - zero);
  if (/\p{Zs}/u.test(character)) return ' ';
  if (/[‐-–]/.test(character)) return '-';
  if (/[！-～￠-￦]/.test(character)) return character.normalize('NFKC').charAt(0).toLowerCase();
  const base = /[À-ɏ]/.test(character) ? character.normalize('NFD') : character;
  return PLAIN[character] ?? base.toLowerCase().charAt(0);
}

/** Lower case, without Latin accents, with plain digits, spaces and dashes. Every character keeps its offset. */
export function foldInPlace(text: string): string {
  return text.replace(/[A-Z]+|[\u0080-\ud7ff\ue000-\uffff]/g, (run) =>
    run < '\u0080' ? run.toLowerCase() : foldCharacter(run),
  );
}

/** A pattern for any of the words, the longest first. */
export function anyOf(words: Iterable<string>): string {
  return `(?:${[...words].sort((a, b) => b.length - a.length).join('|')})`;
}

export function everywhere(pattern: string): RegExp {
  return new RegExp(pattern, 'gu');
}

export type Groups = Record<string, string | undefined>;

/** The matches of a global pattern to which `interpret` gives a meaning. */
export function readMatches(
  text: string,
  pattern: RegExp,
  interpret: (groups: Groups, match: RegExpExecArray) => Meaning | undefined,
): Found[] {
  return [...text.matchAll(pattern)].flatMap((match) => {
    const meaning = interpret(match.groups ?? {}, match);
    return meaning ? [{ ...meaning, start: match.index, end: match.index + match[0].length }] : [];
  });
}

/** The match of a sticky pattern at exactly this offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export function textBefore(text: string, offset: number): string {
  return text.slice(Math.max(0, offset - 24), offset);
}
