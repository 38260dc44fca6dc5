import type { Kysely } from 'kysely';
import { binary, fromZero, key, ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('request_keys')
    .addColumn('id', 'text', key)
    .addColumn('user_id', 'text', ownedBy('users'))
    .addColumn('page_id', 'text', (column) => column.references('pages.id').onDelete('cascade'))
    .addColumn('created_at', 'bigint', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('attempt', 'text', required)
    .addColumn('held_until', 'bigint', required)
    .addColumn('written', 'integer', fromZero)
    .addColumn('status', 'integer')
    .addColumn('size', 'integer', fromZero)
    .addColumn('reply', binary(db))
    .execute();
  await db.schema.createIndex('request_keys_user').on('request_keys').columns(['user_id', 'size']).execute();

  await db.schema.alterTable('cards').addColumn('revision', 'integer', fromZero).execute();
  await db.schema.alterTable('faqs').addColumn('bin_place', 'double precision').execute();
}
