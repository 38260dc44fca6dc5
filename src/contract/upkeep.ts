import { z } from 'zod';
import { faq } from './faqs.ts';

export const staleReason = z.object({
  cardId: z.string(),
  cardTitle: z.string(),
  cardDeleted: z.boolean(),
  /** What the answer says that is in doubt. A flag has the same text. */
  text: z.string(),
  /** Whether that is a value, such as a price, and not a sentence. */
  isValue: z.boolean(),
  /** The card's sentence as it was, and as it is. `after` is null if the sentence is gone. */
  before: z.string(),
  after: z.string().nullable(),
});
export type StaleReason = z.infer<typeof staleReason>;

export const staleFix = z.object({ question: z.string(), answer: z.string() });
export type StaleFix = z.infer<typeof staleFix>;

export const staleAnswer = z.object({ faq, reasons: z.array(staleReason), fix: staleFix.nullable() });
export type StaleAnswer = z.infer<typeof staleAnswer>;

export const staleAnswers = z.object({ total: z.number(), answers: z.array(staleAnswer) });
export type StaleAnswers = z.infer<typeof staleAnswers>;

const disputedAnswer = z.object({ faq, disputed: z.array(z.string()) });

/** Two published answers that say different things of one subject. */
export const contradiction = z.object({ key: z.string(), answers: z.array(disputedAnswer) });
export type Contradiction = z.infer<typeof contradiction>;

export const contradictions = z.object({ total: z.number(), contradictions: z.array(contradiction) });
export type Contradictions = z.infer<typeof contradictions>;

/** What the business's details gave until they were corrected, and the cards that still give it. */
export const oldDetail = z.object({
  text: z.string(),
  cards: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      inLink: z.boolean().describe('Only as the address of a link.'),
    }),
  ),
});
export type OldDetail = z.infer<typeof oldDetail>;

export interface DuplicateGroup {
  keepId: number;
  mergeIds: number[];
  /** The facts on which the answers disagree, by FAQ. Empty where they don't. */
  contradictions: { id: number; facts: string[] }[];
}

/** The result of the job that `POST /api/ai/duplicates` starts. It changes nothing. */
export interface CleanUpProposal {
  /** FAQs that surely ask the same. */
  groups: DuplicateGroup[];
  /** Pairs of the other FAQs that may or may not, the likest first. */
  similar: DuplicateGroup[];
  /** By FAQ id, for those that have any. */
  clicks: Record<number, number>;
  /** Whether the questions were compared by meaning or, with no embedding model ready, by their words. */
  comparedBy: 'meaning' | 'words';
  warnings: string[];
}
