import type { Faq } from '../../../contract/faqs.ts';
import type { Draft } from '../../engine/writer/writer.ts';
import { sha256 } from '../../platform/tokens.ts';
import type { Drafted } from './drafted.queries.ts';

/** The same for texts that differ only in case, spacing and punctuation. */
export function wordingKey(text: string): string {
  return sha256(
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\p{M}]/gu, ''),
  );
}

/** Knows what a page has been offered before, whether the owner kept, edited or discarded it. */
export interface Novelty {
  hasRead(cardId: string, passageKey: string): boolean;
  /** The questions that this card gave in earlier runs and in this one. */
  asked(cardId: string): string[];
  /** True, once, for a draft that is new to the page. */
  admit(cardId: string, draft: Draft): boolean;
}

export function createNovelty(drafted: Drafted[], faqs: Faq[]): Novelty {
  const earlier = new Set(drafted.map((row) => `${row.kind} ${row.card_id} ${row.key}`));
  const questions = new Set(faqs.flatMap((faq) => [faq.question, ...faq.alternates]).map(wordingKey));
  const asked = new Map<string, string[]>();

  function remember(cardId: string, question: string): void {
    questions.add(wordingKey(question));
    if (!asked.get(cardId)?.push(question)) asked.set(cardId, [question]);
  }
  for (const row of drafted) if (row.kind === 'question') remember(row.card_id, row.text);

  return {
    hasRead: (cardId, passageKey) => earlier.has(`passage ${cardId} ${passageKey}`),
    asked: (cardId) => [...(asked.get(cardId) ?? [])],
    admit(cardId, { question, answer, quote }) {
      // A model rewords its questions from run to run, so the quote that answers them counts too.
      const reworded = answer !== null && earlier.has(`quote ${cardId} ${wordingKey(quote)}`);
      if (reworded || questions.has(wordingKey(question))) return false;
      remember(cardId, question);
      return true;
    },
  };
}
