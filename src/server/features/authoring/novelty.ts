import type { Faq } from '../../../contract/faqs.ts';
import { type Asked, createQuestionSet } from '../../engine/drafting/repeats.ts';
import type { Draft, Embed } from '../../engine/drafting/writer.ts';
import { mapInBatches } from '../../platform/batches.ts';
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

const OPEN = 'open:';

/** A question that was offered without an answer may come again, once a card answers it. */
export function questionKey({ question, answer }: { question: string; answer?: string | null }): string {
  return (answer ? '' : OPEN) + wordingKey(question);
}

/** Knows what a page has been offered before, whether the owner kept, edited or discarded it. */
export interface Novelty {
  hasRead(cardId: string, passageKey: string): boolean;
  /** True, once, for a draft that is new to the page, in these words and in others. */
  admit(cardId: string, draft: Draft): Promise<boolean>;
  /** The ids of the drafts that wait for an answer, by the wording of their questions. */
  unanswered: Map<string, number>;
}

export async function createNovelty(drafted: Drafted[], faqs: Faq[], embed: Embed): Promise<Novelty> {
  const isWaiting = (faq: Faq): boolean => faq.status === 'draft' && faq.answer === null;
  const offered = drafted.filter((row) => row.kind === 'question');
  const answered = offered.filter((row) => !row.key.startsWith(OPEN));
  const settled = faqs.filter((faq) => !isWaiting(faq));

  const earlier = new Set(drafted.map((row) => `${row.kind} ${row.card_id} ${row.key}`));
  const wordings = new Set([
    ...answered.map((row) => row.key),
    ...(await mapInBatches(
      settled.flatMap((faq) => [faq.question, ...faq.alternates]),
      async (batch) => batch.map(wordingKey),
      1000,
    )),
  ]);
  const listed = new Set(settled.map((faq) => faq.question));
  const toAsked = (row: Drafted): Asked => ({ question: row.text });
  const questions = createQuestionSet(
    [...answered.filter((row) => !listed.has(row.text)).map(toAsked), ...settled],
    embed,
  );
  const openQuestions = createQuestionSet(
    [...offered.filter((row) => row.key.startsWith(OPEN)).map(toAsked), ...faqs.filter(isWaiting)],
    embed,
  );

  return {
    hasRead: (cardId, passageKey) => earlier.has(`passage ${cardId} ${passageKey}`),
    unanswered: new Map(faqs.filter(isWaiting).map((faq) => [wordingKey(faq.question), faq.id])),
    async admit(cardId, { question, answer, quote }) {
      if (wordings.has(wordingKey(question)) || (await questions.has({ question, answer }))) return false;
      if (answer === null) {
        if (await openQuestions.has({ question })) return false;
        openQuestions.add(question);
        return true;
      }
      // A model rewords its questions from run to run, so the quote that answers them counts too.
      if (earlier.has(`quote ${cardId} ${wordingKey(quote)}`)) return false;
      wordings.add(wordingKey(question));
      questions.add(question);
      return true;
    },
  };
}
