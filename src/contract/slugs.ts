import { LIMITS } from './limits.ts';
import { RESERVED_SLUGS } from './site-addresses.ts';

/** Leaves room for the ending that tells two alike apart. */
const STEM_CHARS = LIMITS.slugChars - 10;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
/** Latin letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

export const SLUG_PATTERN = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}_-]*$/u;

/** The one spelling under which a slug is stored and looked up. */
export function tidySlug(typed: string): string {
  return typed.trim().toLowerCase().normalize('NFC').replace(/\s+/g, '-');
}

/** Latin letters lose their accents, so that the address stays readable when copied. Other scripts need their marks. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\p{sc=Latin})\p{M}+|['’]|\u200d|\p{Variation_Selector}/gu, '')
    .replace(/\p{sc=Latin}/gu, (letter) => PLAIN[letter] ?? letter);
  return plain.normalize('NFC').match(WORD) ?? [];
}

/** Empty for a text without a letter or digit. */
export function toSlug(text: string): string {
  const whole = wordsOf(text).join('-');
  if (whole.length <= STEM_CHARS) return whole;
  const lastGap = whole.lastIndexOf('-', STEM_CHARS);
  return whole.slice(0, lastGap > STEM_CHARS / 2 ? lastGap : STEM_CHARS).replace(/-$|[\ud800-\udbff]$/, '');
}

/** The slugs to try for a question or a name, the best first. The last ends in the id, which nothing else has. */
export function slugChoices(text: string, id: string | number): string[] {
  const own = String(id).slice(0, 8);
  const stem = toSlug(text) || own;
  const numbered = [2, 3, 4, 5, own].map((ending) => `${stem}-${ending}`);
  return RESERVED_SLUGS.has(stem) ? numbered : [stem, ...numbered];
}
