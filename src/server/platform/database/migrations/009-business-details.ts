import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('business_details')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('card_id', 'text', required)
    .addPrimaryKeyConstraint('business_details_key', ['page_id'])
    .execute();
}
