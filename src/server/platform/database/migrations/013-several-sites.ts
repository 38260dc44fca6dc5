import type { Kysely } from 'kysely';
import { fromZero, key, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('memberships').addColumn('created_at', 'bigint', fromZero).execute();

  await db.schema
    .alterTable('invitations')
    .addColumn('role', 'text', (column) => column.notNull().defaultTo('colleague'))
    .execute();

  await db.schema
    .createTable('farewells')
    .addColumn('hash', 'text', key)
    .addColumn('reason', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
}
