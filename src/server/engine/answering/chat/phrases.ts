import { fold } from '../../text/words.ts';

const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー]';
const UNSPACED_CHARACTER = new RegExp(UNSPACED, 'gu');
const BETWEEN_UNSPACED = new RegExp(`(?<=${UNSPACED}) (?=${UNSPACED})`, 'gu');

/**
 * Words in lower case between single spaces, without punctuation, Latin accents and Arabic vowel marks. Each
 * Chinese or Japanese character counts as a word, so that one way of matching serves every script.
 */
export function spaced(text: string): string {
  const plain = fold(text).replaceAll("'", '').replace(UNSPACED_CHARACTER, ' $& ');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}

/** Finds the phrases of a comma-separated list in `spaced` text, as whole words and the longest first. */
export function anyPhrase(list: string): RegExp {
  const phrases = list.split(',').map(spaced);
  return new RegExp(`(?<![^ ])(?:${phrases.sort((a, b) => b.length - a.length).join('|')})(?![^ ])`, 'g');
}

export function holds(text: string, phrases: RegExp): boolean {
  return text.search(phrases) >= 0;
}

/** Joins the characters that `spaced` has set apart. */
export function unspaced(text: string): string {
  return text.replace(BETWEEN_UNSPACED, '');
}
