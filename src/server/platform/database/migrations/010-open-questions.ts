import type { Kysely } from 'kysely';
import { fromZero, ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('passed_questions')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('topic', 'text', required)
    .addColumn('reason', 'text', required)
    .addPrimaryKeyConstraint('passed_questions_key', ['page_id', 'topic'])
    .execute();

  await db.schema
    .createTable('business_kinds')
    .addColumn('page_id', 'text', (column) => ownedBy('pages')(column).primaryKey())
    .addColumn('kind', 'text', required)
    .execute();

  await db.schema.alterTable('jobs').addColumn('dismissed', 'integer', fromZero).execute();
}
