import { LIMITS } from '../../../../contract/limits.ts';
import { nestedTooDeeply } from '../refusals.ts';

/** Quotes and lists that the parser would take minutes to find too deep. */
const DEEP_LINE = new RegExp(
  `^(?: {0,3}(?:>|[-*+] |\\d+[.)] )){${LIMITS.htmlDepth}}|^(?: {2}|\\t){${LIMITS.htmlDepth},}(?:[-*+]|\\d+[.)]) `,
  'm',
);

/** Parses Markdown, or refuses it for its depth. */
export function withinDepth<Result>(markdown: string, parse: (markdown: string) => Result): Result {
  if (DEEP_LINE.test(markdown)) throw nestedTooDeeply();
  try {
    return parse(markdown);
  } catch (error) {
    throw error instanceof RangeError ? nestedTooDeeply() : error;
  }
}
