import type { ChatSource } from '../../../contract/chat.ts';
import type { MessageRow } from './conversations.queries.ts';
import type { Result } from './present.ts';

export type StoredReply = Pick<MessageRow, 'question' | 'outcome' | 'fingerprint' | 'sources' | 'questions'>;

export function sourcesOf({ sources }: Pick<MessageRow, 'sources'>): ChatSource[] {
  return JSON.parse(sources ?? '[]');
}

export function faqIdsIn(reply: Pick<MessageRow, 'sources'>): number[] {
  return sourcesOf(reply).flatMap(({ faqId }) => faqId ?? []);
}

/** How each question of a stored exchange fared. */
export function resultsOf(reply: StoredReply): Result[] {
  const { questions, question, outcome, fingerprint } = reply;
  if (questions) return JSON.parse(questions);
  return question && outcome
    ? [{ question, outcome, fingerprint: fingerprint ?? undefined, faqIds: faqIdsIn(reply) }]
    : [];
}

/** The FAQ that settled an unsure question, given those that were picked from the reply and voted helpful. */
export function helpedBy({ outcome, faqIds }: Result, helpful: number[]): number | undefined {
  return outcome === 'unsure' ? faqIds?.find((id) => helpful.includes(id)) : undefined;
}
