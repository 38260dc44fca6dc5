import { setImmediate } from 'node:timers/promises';
import type { ChatMessage, Senders } from '../../../contract/chat.ts';
import type { Paging } from '../../../contract/fields.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { eachBatch, inBatches, mapInBatches } from '../../platform/time/batches.ts';
import { DAY } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findSite } from '../sites/sites.service.ts';
import {
  deleteConversations,
  deleteMessages,
  type Selection,
  type ShownMessageRow,
  selectMessageIds,
  selectMessages,
  selectSiteIdsWithChats,
  selectVisitorIds,
} from './conversations.queries.ts';
import { listHelpfulPicks } from './picks.ts';

const VISITORS_AT_ONCE = 50;
const DELETED_AT_ONCE = 200;

function toMessage(row: ShownMessageRow, helped: boolean): ChatMessage {
  return {
    role: row.role,
    content: row.content,
    format: row.outcome ? 'html' : 'text',
    visitorId: row.visitor_id,
    conversationId: row.conversation_id,
    at: row.created_at,
    external: row.external === 1,
    sender: row.sender,
    outcome: row.outcome ?? undefined,
    helped: helped || undefined,
    sources: row.sources === null ? undefined : JSON.parse(row.sources),
    helpful: row.helpful === null ? undefined : row.helpful === 1,
  };
}

/** In the order of `ids`. */
async function findMessages(deps: Deps, scope: SiteScope, ids: string[]): Promise<ChatMessage[]> {
  const rows = new Map((await selectMessages(deps.db, scope, ids)).map((row) => [row.id, row]));
  const picks = await listHelpfulPicks(deps, scope, [...rows.values()]);
  return ids.flatMap((id) => rows.get(id) ?? []).map((row) => toMessage(row, picks.has(row.id)));
}

async function* messagesOf(
  deps: Deps,
  scope: SiteScope,
  visitorIds: string[],
  from?: Senders,
): AsyncGenerator<ChatMessage[]> {
  for await (const visitors of inBatches(visitorIds, VISITORS_AT_ONCE)) {
    const ids = new Map(visitors.map((id): [string, string[]] => [id, []]));
    for (const { id, visitor_id } of await selectMessageIds(deps.db, scope, 'visitor_id', visitors, from))
      ids.get(visitor_id)?.push(id);
    yield* eachBatch([...ids.values()].flat(), (batch) => findMessages(deps, scope, batch));
  }
}

/**
 * The messages of one visitor after another, a few at a time: anyone may write them, so even one visitor's may not
 * fit in memory. `q` finds the visitors whose id or any of whose messages holds it.
 */
export async function streamMessages(
  deps: Deps,
  scope: SiteScope,
  { q = '', ...chosen }: Paging & { q?: string; from?: Senders },
): Promise<AsyncIterable<ChatMessage[]>> {
  return messagesOf(
    deps,
    scope,
    await selectVisitorIds(deps.db, scope, q.toLowerCase(), chosen),
    chosen.from,
  );
}

export async function getConversation(deps: Deps, scope: SiteScope, id: string): Promise<ChatMessage[]> {
  const ids = (await selectMessageIds(deps.db, scope, 'conversations.id', [id])).map((row) => row.id);
  if (ids.length === 0) throw new AppError('not_found', 'There is no such chat. It may have been deleted.');
  return mapInBatches(ids, (batch) => findMessages(deps, scope, batch));
}

async function untilGone(deleteSome: (limit: number) => Promise<number>): Promise<number> {
  let total = 0;
  for (;;) {
    const deleted = await deleteSome(DELETED_AT_ONCE);
    total += deleted;
    await setImmediate();
    if (deleted < DELETED_AT_ONCE) return total;
  }
}

/** Gives the number of conversations. The cascade alone would stall SQLite for as long as their messages take. */
async function deleteAll({ db }: Deps, scope: SiteScope, selection: Selection): Promise<number> {
  await untilGone((limit) => deleteMessages(db, scope, selection, limit));
  return untilGone((limit) => deleteConversations(db, scope, selection, limit));
}

export async function deleteHistory(deps: Deps, scope: SiteScope, visitorId: string): Promise<void> {
  if ((await deleteAll(deps, scope, { visitorId })) === 0)
    throw new AppError('not_found', 'This visitor has no chats. They may have been deleted already.');
}

export async function expireConversations(deps: Deps, now = Date.now()): Promise<void> {
  for (const siteId of await selectSiteIdsWithChats(deps.db)) {
    const site = await findSite(deps, siteId);
    if (site) await deleteAll(deps, site.scope, { before: now - site.settings.chatRetentionDays * DAY });
  }
}
