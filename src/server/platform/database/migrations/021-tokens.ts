import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('api_tokens')
    .addColumn('id', 'text', key)
    .addColumn('page_id', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('scope', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('expires_at', 'bigint')
    .addColumn('last_used_at', 'bigint')
    // However a membership ends, its tokens go with it, and joining again does not bring them back.
    .addForeignKeyConstraint(
      'api_tokens_maker',
      ['user_id', 'page_id'],
      'memberships',
      ['user_id', 'page_id'],
      (constraint) => constraint.onDelete('cascade'),
    )
    .execute();
  await db.schema
    .createIndex('api_tokens_by_maker')
    .on('api_tokens')
    .columns(['page_id', 'user_id'])
    .execute();

  for (const table of ['events', 'jobs'])
    await db.schema.alterTable(table).addColumn('token_name', 'text').execute();
}
