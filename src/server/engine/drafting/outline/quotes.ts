import { collapseSpace } from '../../reading/plain-text.ts';
import { splitSentences } from '../../text/sentences.ts';
import type { Part, Thought } from './part.ts';

export function longestRun(pieces: string[], card: string): string {
  let [best, run] = ['', ''];
  for (const piece of pieces) {
    const longer = `${run} ${piece}`.trim();
    run = card.includes(longer) ? longer : card.includes(piece) ? piece : '';
    if (run.length > best.length) best = run;
  }
  return best;
}

/** A thought may have lost a sentence or gained a lead-in, and its quote has to be found in the card again. */
export function withTrueQuotes(parts: Part[], cardText: string): Part[] {
  const card = collapseSpace(cardText);
  const mend = (thought: Thought): Thought => {
    const whole = collapseSpace(thought.quote);
    const quote = card.includes(whole)
      ? whole
      : longestRun(splitSentences(thought.quote), card) || longestRun(whole.split(' '), card);
    return { ...thought, quote, whole: thought.whole && mend(thought.whole) };
  };
  return parts.map((part) => ({ ...part, thoughts: part.thoughts.map(mend) }));
}
