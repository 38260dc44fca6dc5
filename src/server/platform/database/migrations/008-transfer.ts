import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('card_sources')
    .addColumn('page_id', 'text', required)
    .addColumn('card_id', 'text', required)
    .addColumn('url', 'text', required)
    .addColumn('weekly', 'integer', required)
    .addColumn('tried_at', 'bigint', required)
    .addColumn('read_at', 'bigint')
    .addColumn('error', 'text')
    .addColumn('card_hash', 'text')
    .addColumn('page_hash', 'text')
    .addColumn('pending', 'text')
    .addColumn('earlier', 'text')
    .addPrimaryKeyConstraint('card_sources_key', ['page_id', 'card_id'])
    .addForeignKeyConstraint(
      'card_sources_card',
      ['page_id', 'card_id'],
      'cards',
      ['page_id', 'id'],
      (link) => link.onDelete('cascade'),
    )
    .execute();
}
