import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('near_misses')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('id', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('source_id', 'text', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('terms', 'text', required)
    .addColumn('question', 'text', required)
    .addPrimaryKeyConstraint('near_misses_key', ['page_id', 'id'])
    .execute();

  await db.schema.alterTable('chat_messages').addColumn('questions', 'text').execute();
}
