import type { Selectable } from 'kysely';
import type { InboxState } from '../../../contract/chat.ts';
import type { Paging } from '../../../contract/fields.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type InboxRow = Selectable<Tables['inbox']>;

export async function insertInboxRow(
  db: Database,
  scope: SiteScope,
  row: Omit<InboxRow, 'page_id'>,
): Promise<void> {
  await db
    .insertInto('inbox')
    .values({ ...row, page_id: scope.siteId })
    .execute();
}

export function selectInboxRow(db: Database, scope: SiteScope, id: string): Promise<InboxRow | undefined> {
  return db
    .selectFrom('inbox')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .executeTakeFirst();
}

export function selectInbox(
  db: Database,
  scope: SiteScope,
  done: boolean,
  { limit = 1_000_000, offset = 0 }: Paging,
): Promise<InboxRow[]> {
  return db
    .selectFrom('inbox')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('state', done ? '=' : '!=', 'done')
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .limit(limit)
    .offset(offset)
    .execute();
}

export function countInboxRows(
  db: Database,
  scope: SiteScope,
): Promise<{ state: InboxState; count: number }[]> {
  return db
    .selectFrom('inbox')
    .select((eb) => ['state', eb.fn.countAll<number>().as('count')])
    .where('page_id', '=', scope.siteId)
    .groupBy('state')
    .execute();
}

export function updateInboxState(
  db: Database,
  scope: SiteScope,
  id: string,
  state: InboxState,
): Promise<InboxRow | undefined> {
  return db
    .updateTable('inbox')
    .set({ state })
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

export async function deleteInboxRow(db: Database, scope: SiteScope, id: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('inbox')
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .executeTakeFirst();
  return numDeletedRows > 0;
}
