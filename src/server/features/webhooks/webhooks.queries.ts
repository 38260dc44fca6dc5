import type { Insertable, Selectable, Updateable } from 'kysely';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type WebhookRow = Selectable<Tables['webhooks']>;
export type WebhookChange = Updateable<Tables['webhooks']>;

export async function insertWebhook(db: Database, row: Insertable<Tables['webhooks']>): Promise<void> {
  await db.insertInto('webhooks').values(row).execute();
}

export function selectWebhooks(db: Database, scope: SiteScope): Promise<WebhookRow[]> {
  return db
    .selectFrom('webhooks')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .orderBy('created_at')
    .execute();
}

export function selectWebhook(db: Database, scope: SiteScope, id: string): Promise<WebhookRow | undefined> {
  return db
    .selectFrom('webhooks')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .executeTakeFirst();
}

export async function updateWebhook(db: Database, { id }: WebhookRow, change: WebhookChange): Promise<void> {
  await db.updateTable('webhooks').set(change).where('id', '=', id).execute();
}

/** Moves a counter on from the value that the row was read with. False if another process was quicker. */
export async function advance(
  db: Database,
  webhook: WebhookRow,
  column: 'last_event' | 'free_at',
  to: number,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('webhooks')
    .set(column, to)
    .where('id', '=', webhook.id)
    .where(column, '=', webhook[column])
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function deleteWebhook(db: Database, { id }: WebhookRow): Promise<void> {
  await db.deleteFrom('webhooks').where('id', '=', id).execute();
}

export function selectAllWebhooks(db: Database): Promise<Pick<WebhookRow, 'id'>[]> {
  return db.selectFrom('webhooks').select('id').execute();
}

export function selectWebhooksWithNewEvents(db: Database): Promise<WebhookRow[]> {
  return db
    .selectFrom('webhooks')
    .innerJoin('pages', 'pages.id', 'webhooks.page_id')
    .selectAll('webhooks')
    .where('enabled', '=', 1)
    .whereRef('webhooks.last_event', '<', 'pages.last_event')
    .execute();
}

/** Those that have waited longest come first. */
export function selectDueWebhooks(db: Database, limit: number): Promise<WebhookRow[]> {
  const now = Date.now();
  return db
    .selectFrom('webhooks')
    .selectAll()
    .where('enabled', '=', 1)
    .where('free_at', '<=', now)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('deliveries')
          .select('deliveries.id')
          .whereRef('webhook_id', '=', 'webhooks.id')
          .where('state', '=', 'waiting')
          .where('due_at', '<=', now),
      ),
    )
    .orderBy('free_at')
    .limit(limit)
    .execute();
}
