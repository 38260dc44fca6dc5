import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('near_misses')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('hash', 'text', required)
    .addColumn('question', 'text', required)
    .addPrimaryKeyConstraint('near_misses_key', ['page_id', 'hash'])
    .execute();
}
