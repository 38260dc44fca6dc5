import { LIMITS } from '../../../contract/limits.ts';

/** The first question in a message, without the greeting and signature around it; or else all of it, on one line. */
export function questionIn(message: string): string {
  const sentences = [...new Intl.Segmenter(undefined, { granularity: 'sentence' }).segment(message)];
  const question = sentences.find(({ segment }) => /[?？؟]\s*$/.test(segment))?.segment ?? message;
  return [...question.trim().replace(/\s+/g, ' ')].slice(0, LIMITS.questionChars).join('');
}
