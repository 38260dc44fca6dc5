import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import { type Counted, selectMisses, sumCounts } from './figures.queries.ts';

/** A real visitor's question that got no good answer. It goes when its conversation is deleted or expires. */
export interface Miss {
  id: string;
  /** A follow-up comes with the question that it follows. */
  question: string;
  visitorId: string;
  at: number;
  reason: 'declined' | 'unsure' | 'voted-down';
  /** The fingerprint of the answer that was voted down. */
  rejected?: string;
}

export type ChatCounts = Record<Counted, number>;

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

/** Questions by their outcome, and votes on the replies. The days are inclusive, in the page's time zone. */
export async function countChats(
  { db }: Deps,
  scope: PageScope,
  { from = '0000-01-01', to = '9999-12-31' }: { from?: string; to?: string } = {},
): Promise<ChatCounts> {
  const counts = { answered: 0, unsure: 0, declined: 0, helpful: 0, unhelpful: 0 };
  for (const { kind, count } of await sumCounts(db, scope, from, to)) counts[kind] = count;
  return counts;
}
