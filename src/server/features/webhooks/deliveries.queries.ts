import type { Paging } from '../../../contract/fields.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type DeliveryRow = Tables['deliveries'];

export async function insertDeliveries(db: Database, rows: DeliveryRow[]): Promise<void> {
  if (rows.length > 0) await db.insertInto('deliveries').values(rows).execute();
}

export function selectDelivery(db: Database, scope: SiteScope, id: string): Promise<DeliveryRow | undefined> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .executeTakeFirst();
}

/** The newest first. */
export function selectDeliveries(
  db: Database,
  webhookId: string,
  { limit = 50, offset = 0 }: Paging,
): Promise<DeliveryRow[]> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .where('webhook_id', '=', webhookId)
    .orderBy('created_at', 'desc')
    .orderBy('event_id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
}

export function selectDueDelivery(db: Database, webhookId: string): Promise<DeliveryRow | undefined> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .where('webhook_id', '=', webhookId)
    .where('state', '=', 'waiting')
    .where('due_at', '<=', Date.now())
    .orderBy('due_at')
    .orderBy('event_id')
    .limit(1)
    .executeTakeFirst();
}

export async function updateDelivery(
  db: Database,
  { id, state, attempts, problem, due_at }: DeliveryRow,
): Promise<void> {
  await db.updateTable('deliveries').set({ state, attempts, problem, due_at }).where('id', '=', id).execute();
}

/** False once there are none left. */
export async function deleteSomeDeliveries(
  db: Database,
  webhookId: string,
  before: number,
): Promise<boolean> {
  const some = db
    .selectFrom('deliveries')
    .select('id')
    .where('webhook_id', '=', webhookId)
    .where('created_at', '<', before)
    .limit(500);
  const { numDeletedRows } = await db.deleteFrom('deliveries').where('id', 'in', some).executeTakeFirst();
  return numDeletedRows > 0;
}
