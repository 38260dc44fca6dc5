import type { Kysely } from 'kysely';
import { binary, ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('vectors')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('item', 'text', required)
    .addColumn('hash', 'text', required)
    .addColumn('model', 'text', required)
    .addColumn('bytes', binary(db), required)
    .addPrimaryKeyConstraint('vectors_key', ['page_id', 'item', 'hash'])
    .execute();
}
