import type { Language } from '../languages/language.ts';
import type { Models } from '../models/models.ts';
import { htmlToText } from '../reading/plain-text.ts';
import { keyOf } from '../text/wording.ts';
import { countWords } from './outline/part.ts';
import { phrasebookOf } from './phrasebook.ts';
import type { Draft } from './writer.ts';

/** The reranker undervalues bare values and lists, so this only stops an answer about something else. */
const LEAST_RANK = -7;
const MOST_HEADING_WORDS = 7;

/** Reviews, comments, news and the like are not the business's word to its customers. */
export function isAside(heading: string, language: Language | undefined): boolean {
  const book = phrasebookOf(language);
  if (heading.endsWith('?') || countWords(heading) > MOST_HEADING_WORDS) return false;
  // "Review your draft" and "Annual review" head no reviews.
  const isReviews = book.has('reviews', heading) && !/\b(?:review|comment)\b/i.test(heading);
  return isReviews || book.isOnly('asides', heading);
}

/** The floor under every question that a writer made up: a customer could ask it, and its answer states something. */
export async function passesChecks(
  { question, answer }: Draft,
  language: Language | undefined,
  models: Models,
): Promise<boolean> {
  if (answer === null) return true;
  const book = phrasebookOf(language);
  const text = htmlToText(answer);
  const onlyEchoes = ` ${keyOf(question)} `.includes(` ${keyOf(text)} `);
  if (onlyEchoes || (book.has('pointsAway', text) && countWords(text) < 8 && !/\d/.test(text))) return false;
  if (/[\d@]/.test(text) || !/[.!]/.test(text) || countWords(text) < 5) return true;
  const [rank = 0] = (await models.rerank(question, [text])) ?? [];
  return rank >= LEAST_RANK;
}
