import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';
import type { MessageRow } from './conversations.queries.ts';
import type { StoredReply } from './results.ts';

type MissRow = StoredReply &
  Pick<MessageRow, 'id' | 'created_at' | 'helpful' | 'language' | 'daily_visitor'> & { visitor_id: string };

export function selectMisses(db: Database, scope: SiteScope, limit: number): Promise<MissRow[]> {
  return db
    .selectFrom('chat_messages')
    .innerJoin('conversations', 'conversations.id', 'conversation_id')
    .select([
      'chat_messages.id',
      'visitor_id',
      'created_at',
      'outcome',
      'question',
      'fingerprint',
      'helpful',
      'questions',
      'sources',
      'daily_visitor',
      'language',
    ])
    .where('chat_messages.page_id', '=', scope.siteId)
    .where('counted', '=', 1)
    .where((eb) =>
      eb.or([eb('outcome', '!=', 'answered'), eb('helpful', '=', 0), eb('questions', 'is not', null)]),
    )
    .orderBy('created_at', 'desc')
    .limit(limit)
    .execute();
}

export function selectReply(
  db: Database,
  scope: SiteScope,
  id: string,
): Promise<Pick<MessageRow, 'content' | 'sources' | 'created_at'> | undefined> {
  return db
    .selectFrom('chat_messages')
    .select(['content', 'sources', 'created_at'])
    .where((eb) => eb.and({ page_id: scope.siteId, id }))
    .executeTakeFirst();
}
