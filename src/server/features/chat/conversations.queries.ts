import {
  type Expression,
  type ExpressionBuilder,
  type Selectable,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
} from 'kysely';
import type { ChatVote, Senders } from '../../../contract/chat.ts';
import type { Paging } from '../../../contract/fields.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { bit, type Database, type Tables } from '../../platform/database/schema.ts';

export type ConversationRow = Selectable<Tables['conversations']>;
export type MessageRow = Selectable<Tables['chat_messages']>;

export function selectConversation(
  db: Database,
  scope: SiteScope,
  id: string,
): Promise<ConversationRow | undefined> {
  return db
    .selectFrom('conversations')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .executeTakeFirst();
}

/** Starts the conversation or adds `length` messages to it, and gives its new length. */
export async function extendConversation(
  db: Database,
  scope: SiteScope,
  row: Omit<ConversationRow, 'page_id'>,
): Promise<number> {
  const { length } = await db
    .insertInto('conversations')
    .values({ ...row, page_id: scope.siteId })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((eb) => ({
        length: eb('conversations.length', '+', row.length),
        updated_at: row.updated_at,
        topic: row.topic,
      })),
    )
    .returning('length')
    .executeTakeFirstOrThrow();
  return length;
}

type Given =
  'id' | 'conversation_id' | 'position' | 'role' | 'created_at' | 'counted' | 'searchable' | 'content';
export type NewMessageRow = Pick<MessageRow, Given> & Partial<MessageRow>;

export async function insertMessages(db: Database, scope: SiteScope, rows: NewMessageRow[]): Promise<void> {
  await db
    .insertInto('chat_messages')
    .values(rows.map((row) => ({ ...row, page_id: scope.siteId })))
    .execute();
}

/** The reply as it was before this vote. Another vote on it waits until the transaction ends. */
export async function replaceVote(
  db: Database,
  scope: SiteScope,
  { conversationId, replyId, helpful }: ChatVote,
): Promise<MessageRow | undefined> {
  const reply = db
    .updateTable('chat_messages')
    .where((eb) => eb.and({ page_id: scope.siteId, conversation_id: conversationId, id: replyId }));
  const before = await reply
    .set((eb) => ({ helpful: eb.ref('helpful') }))
    .returningAll()
    .executeTakeFirst();
  await reply.set({ helpful: bit(helpful) }).execute();
  return before;
}

function sentBy(eb: ExpressionBuilder<Tables, 'conversations'>, from?: Senders): Expression<SqlBool> {
  return from ? eb('sender', from === 'visitors' ? '=' : '!=', 'visitor') : eb.and([]);
}

/** The visitor who wrote last comes first. `search` must be in lower case. */
export async function selectVisitorIds(
  db: Database,
  scope: SiteScope,
  search: string,
  { from, limit = 1_000_000, offset = 0 }: Paging & { from?: Senders },
): Promise<string[]> {
  const pattern = `%${search.replace(/[!%_]/g, '!$&')}%`;
  const rows = await db
    .selectFrom('conversations')
    .select('visitor_id')
    .where('page_id', '=', scope.siteId)
    .where((eb) => sentBy(eb, from))
    .$if(search !== '', (query) =>
      query.where((eb) =>
        eb.or([
          sql<boolean>`lower(visitor_id) like ${pattern} escape '!'`,
          eb.exists(
            eb
              .selectFrom('chat_messages')
              .select('chat_messages.id')
              .whereRef('conversation_id', '=', 'conversations.id')
              .where(sql<boolean>`searchable like ${pattern} escape '!'`),
          ),
        ]),
      ),
    )
    .groupBy('visitor_id')
    .orderBy((eb) => eb.fn.max('updated_at'), 'desc')
    .orderBy('visitor_id')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map((row) => row.visitor_id);
}

export type ShownMessageRow = MessageRow & Pick<ConversationRow, 'visitor_id' | 'external' | 'sender'>;

/** In the order in which they were written, a conversation at a time. */
export function selectMessageIds(
  db: Database,
  scope: SiteScope,
  by: 'visitor_id' | 'conversations.id',
  values: string[],
  from?: Senders,
): Promise<{ id: string; visitor_id: string }[]> {
  return db
    .selectFrom('conversations')
    .innerJoin('chat_messages', 'conversation_id', 'conversations.id')
    .select(['chat_messages.id', 'visitor_id'])
    .where('conversations.page_id', '=', scope.siteId)
    .where(by, 'in', values)
    .where((eb) => sentBy(eb, from))
    .orderBy('updated_at')
    .orderBy('conversation_id')
    .orderBy('position')
    .execute();
}

/** In no order. */
export function selectMessages(db: Database, scope: SiteScope, ids: string[]): Promise<ShownMessageRow[]> {
  return db
    .selectFrom('chat_messages')
    .innerJoin('conversations', 'conversations.id', 'conversation_id')
    .selectAll('chat_messages')
    .select(['visitor_id', 'external', 'sender'])
    .where('chat_messages.page_id', '=', scope.siteId)
    .where('chat_messages.id', 'in', ids)
    .execute();
}

export interface Selection {
  visitorId?: string;
  before?: number;
}

function chosenIds(
  db: Database,
  scope: SiteScope,
  { visitorId, before }: Selection,
): SelectQueryBuilder<Tables, 'conversations', { id: string }> {
  let chosen = db
    .selectFrom('conversations')
    .select('conversations.id')
    .where('conversations.page_id', '=', scope.siteId);
  if (visitorId !== undefined) chosen = chosen.where('visitor_id', '=', visitorId);
  if (before !== undefined) chosen = chosen.where('updated_at', '<', before);
  return chosen;
}

/** Deletes at most `limit` messages of the conversations and says how many. */
export async function deleteMessages(
  db: Database,
  scope: SiteScope,
  selection: Selection,
  limit: number,
): Promise<number> {
  const messages = db
    .selectFrom('chat_messages')
    .select('id')
    .where('conversation_id', 'in', chosenIds(db, scope, selection))
    .limit(limit);
  const { numDeletedRows } = await db
    .deleteFrom('chat_messages')
    .where('id', 'in', messages)
    .executeTakeFirst();
  return Number(numDeletedRows);
}

/** Deletes at most `limit` conversations and says how many. */
export async function deleteConversations(
  db: Database,
  scope: SiteScope,
  selection: Selection,
  limit: number,
): Promise<number> {
  const { numDeletedRows } = await db
    .deleteFrom('conversations')
    .where('id', 'in', chosenIds(db, scope, selection).limit(limit))
    .executeTakeFirst();
  return Number(numDeletedRows);
}

export async function selectSiteIdsWithChats(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('conversations').select('page_id').distinct().execute();
  return rows.map((row) => row.page_id);
}
