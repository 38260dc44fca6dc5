import type { Faq } from '../../../contract/faqs.ts';
import { createQuestionSet, isNamed } from '../../engine/drafting/repeats.ts';
import type { Draft, Embed } from '../../engine/drafting/writer.ts';
import { groupBy } from '../../engine/group-by.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { remembered } from '../../engine/remembered.ts';
import { countShared, overlap, termSet } from '../../engine/text/term-sets.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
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

/** Knows what a site has, and what each card has offered it before, whether the owner kept or discarded that. */
export interface Novelty {
  hasRead(cardId: string, passageKey: string): boolean;
  /**
   * The draft, once, if it is new to the site. Where another answer has its question, it gets its narrower one.
   * An `extra` draft also gives way to one of this run that asks the same in other words.
   */
  admit(cardId: string, draft: Draft, isExtra: boolean): Promise<Draft | undefined>;
  /** The ids of the drafts that wait for an answer, by the wording of their questions. */
  unanswered: Map<string, number>;
}

/** The share of their words that two answers have in common if they say the same. */
const SAME_ANSWER = 0.75;
/** Two branches may well have the same hours, and "Yes, we do" answers many questions. */
const SHORT_ANSWER_CHARS = 100;
const ANSWER_CHARS = 3000;

function termsOf(answer: string | null): Set<string> {
  return termSet(htmlToText(answer?.slice(0, ANSWER_CHARS) ?? ''));
}

export async function createNovelty(drafted: Drafted[], faqs: Faq[], embed: Embed): Promise<Novelty> {
  const isWaiting = (faq: Faq): boolean => faq.status === 'draft' && faq.answer === null;
  const settled = faqs.filter((faq) => !isWaiting(faq));
  const earlier = new Set(drafted.map((row) => `${row.kind} ${row.card_id} ${row.key}`));
  const offeredBy = groupBy(drafted, ({ kind, key }) => [`${kind} ${key}`]);
  const fromCard = groupBy(settled, ({ sources }) => sources.map(({ cardId }) => cardId));
  const answers = new Map(
    await mapInBatches(
      settled.flatMap(({ question, alternates, answer }) =>
        [question, ...alternates].map((text) => ({ text, answer })),
      ),
      async (batch) => batch.map(({ text, answer }) => [wordingKey(text), answer] as const),
      1000,
    ),
  );
  const given = new Set<string>();
  const before = createQuestionSet(settled, embed);
  const during = createQuestionSet([], embed);
  const openQuestions = createQuestionSet(
    [
      ...drafted.filter((row) => row.key.startsWith(OPEN)).map((row) => ({ question: row.text })),
      ...faqs.filter(isWaiting),
    ],
    embed,
  );
  const termsOfFaq = remembered((faq: Faq) => termsOf(faq.answer));

  /** Writers word their questions differently, so the quote and the answer count too. */
  function wasOffered(cardId: string, { question, answer, quote }: Draft): boolean {
    const [asked, quoted, terms] = [wordingKey(question), wordingKey(quote), termsOf(answer)];
    return (
      earlier.has(`question ${cardId} ${asked}`) ||
      earlier.has(`quote ${cardId} ${quoted}`) ||
      (offeredBy.get(`question ${asked}`) ?? []).some((row) =>
        earlier.has(`quote ${row.card_id} ${quoted}`),
      ) ||
      (fromCard.get(cardId) ?? []).some(
        (faq) => terms.size > 3 && overlap(terms, termsOfFaq(faq)) >= SAME_ANSWER && !isNamed(question),
      )
    );
  }

  function withFreeQuestion(draft: Draft): Draft | undefined {
    const taken = answers.get(wordingKey(draft.question));
    if (taken === undefined) return draft;
    const { narrower, answer } = draft;
    if (!narrower || answers.has(wordingKey(narrower.question))) return undefined;
    const [terms, takenTerms] = [termsOf(answer), termsOf(taken)];
    const addsFigure = [...terms].some((term) => /\d/.test(term) && !takenTerms.has(term));
    return addsFigure || countShared(terms, takenTerms) < terms.size * SAME_ANSWER
      ? { ...draft, alternates: [], ...narrower }
      : undefined;
  }

  return {
    hasRead: (cardId, passageKey) => earlier.has(`passage ${cardId} ${passageKey}`),
    unanswered: new Map(faqs.filter(isWaiting).map((faq) => [wordingKey(faq.question), faq.id])),
    async admit(cardId, offered, isExtra) {
      const draft =
        offered.answer !== null && wasOffered(cardId, offered) ? undefined : withFreeQuestion(offered);
      if (
        !draft ||
        (await before.has(draft)) ||
        (isExtra && (await during.has({ question: draft.question })))
      )
        return undefined;
      const { question, answer } = draft;
      if (answer === null) {
        if (await openQuestions.has({ question })) return undefined;
        openQuestions.add(question);
        return draft;
      }
      const text = htmlToText(answer);
      if (
        given.has(wordingKey(text)) &&
        ((isExtra && offered.asked) || (text.length > SHORT_ANSWER_CHARS && !isNamed(question)))
      )
        return undefined;
      given.add(wordingKey(text));
      answers.set(wordingKey(question), answer);
      during.add(question);
      return draft;
    },
  };
}
