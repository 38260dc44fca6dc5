import { MAX_REPLY_TOKENS } from './request.ts';

const LONGEST_PASSAGE_CHARS = 3000;

/** The share of the window that is kept free for the reply. Reasoning counts against it too. */
export function replyTokens(contextTokens: number): number {
  return Math.min(MAX_REPLY_TOKENS, Math.floor(contextTokens * 0.3));
}

/** Sized for prose in Latin letters; denser passages are split again. Longer ones make models skip facts. */
export function passageChars(contextTokens: number): number {
  return Math.min(LONGEST_PASSAGE_CHARS, Math.floor(contextTokens * 0.4));
}
