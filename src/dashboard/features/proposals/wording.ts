import type { Faq } from '../../../contract/faqs.ts';

/** The parts of an FAQ that a proposal can change, as a form holds them. */
export type Wording = { question: string; answer: string };

export const PROPOSED = 'Change proposed. It goes live once the owner or a colleague approves it.';

export function wordingOf({ question, answer }: Pick<Faq, 'question' | 'answer'>): Wording {
  return { question, answer: answer ?? '' };
}
