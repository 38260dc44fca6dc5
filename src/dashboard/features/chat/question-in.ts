import { LIMITS } from '../../../contract/limits.ts';
import { maskPersonalDetails } from '../../../contract/personal-details.ts';

/** A line that ends without punctuation and goes on in lower case was only wrapped. */
const WRAP = /(?<=[\p{L}\p{N}]) *\r?\n(?=\p{Ll})/gu;

/**
 * The first question in a message, without the greeting and signature around it; or else all of it, on one line.
 * It is meant to be published, so personal details are masked.
 */
export function questionIn(message: string): string {
  const text = maskPersonalDetails(message).replace(WRAP, ' ');
  const sentences = [...new Intl.Segmenter(undefined, { granularity: 'sentence' }).segment(text)];
  const question = sentences.find(({ segment }) => /[?？؟]\s*$/.test(segment))?.segment ?? text;
  return [...question.trim().replace(/\s+/g, ' ')].slice(0, LIMITS.questionChars).join('');
}
