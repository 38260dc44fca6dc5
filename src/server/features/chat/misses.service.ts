import type { ChatSource } from '../../../contract/chat.ts';
import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import type { Search } from '../search/search.service.ts';
import { lookUp } from './look-up.ts';
import { selectMisses } from './misses.queries.ts';

/** A real visitor's question that got no good answer. It goes when its conversation is deleted or expires. */
export interface Miss {
  id: string;
  /** A follow-up comes with the question that it follows. */
  question: string;
  visitorId: string;
  at: number;
  reason: 'declined' | 'unsure' | 'voted-down';
  /** The fingerprint of a text that the visitor had seen and that did not help. */
  rejected?: string;
}

/** The newest first. */
export async function listMisses({ db }: Deps, scope: PageScope, limit: number): Promise<Miss[]> {
  return (await selectMisses(db, scope, limit)).map((row) => ({
    id: row.id,
    question: row.question,
    visitorId: row.visitor_id,
    at: row.created_at,
    reason: row.outcome === 'answered' ? 'voted-down' : row.outcome,
    rejected: row.fingerprint ?? undefined,
  }));
}

/** Where the chatbot would take its answer from now. Undefined if it has no sure one, or only the rejected one. */
export async function answerNow(
  search: Search,
  scope: PageScope,
  { question, rejected }: Pick<Miss, 'question' | 'rejected'>,
): Promise<ChatSource | undefined> {
  const { sure } = await lookUp(search, scope, question);
  return sure?.fingerprint === rejected ? undefined : sure?.source;
}
