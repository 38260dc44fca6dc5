import { contentTerms, isStopWord } from '../text/words.ts';
import { isNearMiss } from './near-miss.ts';
import { type Ranked, wordScore } from './rank.ts';
import { isTelling } from './telling.ts';
import { termsOf } from './word-index.ts';

export type Verdict = 'sure' | 'unsure' | 'none';

const SURE_OF_FAQ = 1.6;
const SURE_OF_PASSAGE = 1.42;
const SURE_BY_WORDS = 0.92;
/** Stands in for the runner-up on a page that has too few entries to offer one. */
const LOWEST_RIVAL = 0.4;
const MAX_LEAD = 0.6;

function leadOf(best: Ranked, next: Ranked | undefined): number {
  return Math.min(MAX_LEAD, best.score - Math.max(LOWEST_RIVAL, next?.score ?? 0));
}

function wordLeadOf(best: Ranked, next: Ranked | undefined): number {
  return Math.max(0, wordScore(best) - (next ? wordScore(next) : 0));
}

/** Whether the first of these FAQs answers the question. */
export function isSureOfFaq(question: string, [best, next]: Ranked[]): boolean {
  if (!best?.related) return false;
  if (best.exact) return !next?.exact;
  if (isNearMiss(question, best)) return false;
  if (!best.meaning) {
    return (
      best.anywhere >= 0.45 && wordScore(best) + 1.35 * Math.sqrt(wordLeadOf(best, next)) >= SURE_BY_WORDS
    );
  }
  // Closeness means more for an FAQ that is known from many sides, and comes harder to a question of few words.
  const known = 0.1 * Math.log(best.entry.phrasings.length);
  const brief = 0.25 * Math.log(5 / (1 + Math.max(1, contentTerms(question).length)));
  return best.score + leadOf(best, next) - best.meaning.background + Math.max(known, brief) >= SURE_OF_FAQ;
}

/** Whether the first of these passages does. `closest` is the closeness in meaning of its best sentence. */
export function isSureOfPassage(question: string, [best, next]: Ranked[], closest: number): boolean {
  if (!best || isNearMiss(question, best)) return false;
  // "Can I drive after an extraction?" is close to any advice on extractions. A suggestion shows the same words.
  if (termsOf(question).some((term) => isTelling(term) && !best.has(term))) return false;
  if (!best.meaning) {
    const terms = termsOf(question).filter((term) => !isStopWord(term));
    const covers = (passage: Ranked | undefined): boolean =>
      terms.filter((term) => passage?.has(term)).length > 0.75 * terms.length;
    return covers(best) && (!covers(next) || wordLeadOf(best, next) >= 0.1);
  }
  const lead = Math.max(0, leadOf(best, next));
  // Squared, because half of the words often means the right topic but another question about it.
  const words = 0.8 * best.anywhere ** 2;
  const { said, background } = best.meaning;
  return Math.max(closest, said) + words + 0.55 * lead - background >= SURE_OF_PASSAGE;
}
