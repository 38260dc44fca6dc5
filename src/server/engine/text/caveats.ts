import { ANSWERING_WORDS } from '../languages/answering.ts';
import { countNegations } from './rewording.ts';
import { spacedWords, wordSet } from './wording.ts';

const RESTRICTING = wordSet(
  Object.values(ANSWERING_WORDS)
    .map(({ restricting }) => restricting)
    .join(' '),
);

/** Whether a text may limit or warn against what was said before it. One too many does no harm. */
export function isCaveat(text: string): boolean {
  return countNegations(text) > 0 || spacedWords(text).some((word) => RESTRICTING.has(word));
}
