import type { Farewell } from '../../../contract/messages.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export async function upsertFarewell(db: Database, farewell: Tables['farewells']): Promise<void> {
  await db
    .insertInto('farewells')
    .values(farewell)
    .onConflict((conflict) => conflict.column('hash').doUpdateSet(farewell))
    .execute();
}

export async function selectFarewell(db: Database, hash: string): Promise<Farewell | undefined> {
  const row = await db.selectFrom('farewells').select('reason').where('hash', '=', hash).executeTakeFirst();
  return row?.reason;
}

export async function deleteExpiredFarewells(db: Database): Promise<void> {
  await db.deleteFrom('farewells').where('expires_at', '<', Date.now()).execute();
}
