import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('dismissed_questions')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('hash', 'text', required)
    .addPrimaryKeyConstraint('dismissed_questions_key', ['page_id', 'hash'])
    .execute();
}
