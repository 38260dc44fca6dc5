import type { Outcome } from '../../../contract/chat.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';
import type { PageScope } from '../../platform/scope.ts';

export type Counted = Tables['chat_counts']['kind'];

export async function addToCount(
  db: Database,
  scope: PageScope,
  day: string,
  kind: Counted,
  count: 1 | -1,
): Promise<void> {
  await db
    .insertInto('chat_counts')
    .values({ page_id: scope.pageId, day, kind, count })
    .onConflict((conflict) =>
      conflict
        .columns(['page_id', 'day', 'kind'])
        .doUpdateSet((eb) => ({ count: eb('chat_counts.count', '+', count) })),
    )
    .execute();
}

export function sumCounts(
  db: Database,
  scope: PageScope,
  from: string,
  to: string,
): Promise<{ kind: Counted; count: number }[]> {
  return db
    .selectFrom('chat_counts')
    .select((eb) => ['kind', eb.fn.sum<number>('count').as('count')])
    .where('page_id', '=', scope.pageId)
    .where('day', '>=', from)
    .where('day', '<=', to)
    .groupBy('kind')
    .execute();
}

interface MissRow {
  id: string;
  visitor_id: string;
  created_at: number;
  outcome: Outcome;
  question: string;
  fingerprint: string | null;
}

export function selectMisses(db: Database, scope: PageScope, limit: number): Promise<MissRow[]> {
  return db
    .selectFrom('chat_messages')
    .innerJoin('conversations', 'conversations.id', 'conversation_id')
    .select(['chat_messages.id', 'visitor_id', 'created_at', 'outcome', 'question', 'fingerprint'])
    .where('chat_messages.page_id', '=', scope.pageId)
    .where('day', 'is not', null)
    .where((eb) => eb.or([eb('outcome', '!=', 'answered'), eb('helpful', '=', 0)]))
    .orderBy('created_at', 'desc')
    .limit(limit)
    .$narrowType<{ outcome: Outcome; question: string }>()
    .execute();
}
