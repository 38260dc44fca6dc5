import { setImmediate } from 'node:timers/promises';
import type { ChatHistory, ChatMessage } from '../../../contract/chat.ts';
import type { Paging } from '../../../contract/fields.ts';
import { mapInBatches } from '../../platform/batches.ts';
import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import type { PageScope } from '../../platform/scope.ts';
import { DAY } from '../../platform/time.ts';
import { findPage } from '../pages/pages.service.ts';
import {
  deleteConversations,
  type Selection,
  type ShownMessageRow,
  selectMessages,
  selectPageIdsWithChats,
  selectVisitorIds,
} from './conversations.queries.ts';

const DELETED_AT_ONCE = 200;

function toMessage(row: ShownMessageRow): ChatMessage {
  return {
    role: row.role,
    content: row.content,
    format: row.outcome ? 'html' : 'text',
    visitorId: row.visitor_id,
    conversationId: row.conversation_id,
    at: row.created_at,
    external: row.external === 1,
    outcome: row.outcome ?? undefined,
    sources: row.sources === null ? undefined : JSON.parse(row.sources),
    helpful: row.helpful === null ? undefined : row.helpful === 1,
  };
}

/** `q` finds the visitors whose id or any of whose messages holds it. */
export async function listHistories(
  { db }: Deps,
  scope: PageScope,
  { q = '', ...paging }: Paging & { q?: string },
): Promise<ChatHistory[]> {
  const visitorIds = await selectVisitorIds(db, scope, q.toLowerCase(), paging);
  return mapInBatches(visitorIds, async (batch) => {
    const messages = new Map(batch.map((id): [string, ChatMessage[]] => [id, []]));
    for (const row of await selectMessages(db, scope, 'visitor_id', batch))
      messages.get(row.visitor_id)?.push(toMessage(row));
    return [...messages].map(([_id, messages]) => ({ _id, messages }));
  });
}

export async function getConversation({ db }: Deps, scope: PageScope, id: string): Promise<ChatMessage[]> {
  const rows = await selectMessages(db, scope, 'conversation_id', [id]);
  if (rows.length === 0) throw new AppError('not_found', 'There is no such chat. It may have been deleted.');
  return rows.map(toMessage);
}

async function deleteAll({ db }: Deps, scope: PageScope, selection: Selection): Promise<number> {
  let total = 0;
  for (;;) {
    const deleted = await deleteConversations(db, scope, selection, DELETED_AT_ONCE);
    total += deleted;
    await setImmediate();
    if (deleted < DELETED_AT_ONCE) return total;
  }
}

export async function deleteHistory(deps: Deps, scope: PageScope, visitorId: string): Promise<void> {
  if ((await deleteAll(deps, scope, { visitorId })) === 0)
    throw new AppError('not_found', 'This visitor has no chats. They may have been deleted already.');
}

export async function expireConversations(deps: Deps, now = Date.now()): Promise<void> {
  for (const pageId of await selectPageIdsWithChats(deps.db)) {
    const page = await findPage(deps, pageId);
    if (page) await deleteAll(deps, page.scope, { before: now - page.settings.chatRetentionDays * DAY });
  }
}
