import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('old_details')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('card_id', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('dismissed', 'integer', required)
    .addPrimaryKeyConstraint('old_details_key', ['page_id', 'card_id', 'text'])
    .execute();
}
