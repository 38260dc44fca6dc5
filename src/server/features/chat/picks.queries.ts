import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';
import type { MessageRow } from './conversations.queries.ts';

/** A visitor picks from what they can still see. */
const LATEST_REPLIES = 20;

/** The latest replies with suggestions, the newest first. */
export function selectUnsureReplies(
  db: Database,
  scope: SiteScope,
  conversationId: string,
): Promise<Pick<MessageRow, 'id' | 'sources'>[]> {
  return db
    .selectFrom('chat_messages')
    .select(['id', 'sources'])
    .where((eb) => eb.and({ page_id: scope.siteId, conversation_id: conversationId, outcome: 'unsure' }))
    .orderBy('position', 'desc')
    .limit(LATEST_REPLIES)
    .execute();
}

/** The counted reply that a pick was made from, if any. Others wait for it until the transaction ends. */
export function holdSuggestingReply(
  db: Database,
  scope: SiteScope,
  pickId: string,
): Promise<MessageRow | undefined> {
  return db
    .updateTable('chat_messages')
    .set({ counted: 1 })
    .where((eb) => eb.and({ page_id: scope.siteId, counted: 1 }))
    .where('id', '=', db.selectFrom('chat_messages').select('suggested_in').where('id', '=', pickId))
    .returningAll()
    .executeTakeFirst();
}

export function selectHelpfulPicks(
  db: Database,
  scope: SiteScope,
  replyIds: string[],
): Promise<Pick<MessageRow, 'suggested_in' | 'sources'>[]> {
  return db
    .selectFrom('chat_messages')
    .select(['suggested_in', 'sources'])
    .where('suggested_in', 'in', replyIds)
    .where((eb) => eb.and({ page_id: scope.siteId, helpful: 1 }))
    .execute();
}
