import { LIMITS } from './limits.ts';

const EMAIL =
  /(?<![\p{sc=Latin}\d_.%+'-])[\p{sc=Latin}\d_.%+'-]+@[\p{sc=Latin}\d-]+(?:\.[\p{sc=Latin}\d-]+)+/gu;
const ADDRESS_WITH_PATH = /\bhttps?:\/\/[^\s/]+\/\S*[^\s?!.,)]/giu;
/** Phone, card and account numbers, however they are grouped. */
const LONG_NUMBER = /(?:\b[a-z]{2}(?=\d\d ?\d{4})|(?<!\w))\+?\(?\p{Nd}(?:[ ./()-]{0,2}\p{Nd}){6,}/giu;
/** Order and tracking numbers. */
const REFERENCE = /#[\w-]*\d{3}[\w-]*|\b(?=[\w-]*\d{5})[\w-]+/g;

/** Hides the details that can be told by their form. Names and streets can't be, so a person must still look. */
export function maskPersonalDetails(typed: string): string {
  return typed
    .replace(ADDRESS_WITH_PATH, '[link]')
    .replace(EMAIL, '[email]')
    .replace(LONG_NUMBER, '[number]')
    .replace(REFERENCE, '[number]');
}

/** A visitor's question as the owner is shown it, and may take it into an FAQ. */
export function toWording(typed: string): string {
  const masked = maskPersonalDetails(typed.replace(/\s+/g, ' ').trim());
  return masked.slice(0, LIMITS.questionChars).replace(/\p{Surrogate}$/u, '');
}
