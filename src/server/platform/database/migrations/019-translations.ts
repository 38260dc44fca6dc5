import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('translations')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('kind', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('size', 'integer', required)
    .addColumn('updated_at', 'bigint', required)
    .addColumn('flags', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('source_title', 'text', required)
    .addColumn('source_body', 'text', required)
    .addColumn('proposal', 'text')
    .addPrimaryKeyConstraint('translations_key', ['page_id', 'kind', 'subject', 'language'])
    .execute();

  await db.schema
    .createTable('translation_revisions')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('kind', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('author', 'text')
    .addColumn('proposer', 'text')
    .addColumn('created_at', 'bigint', required)
    .addColumn('content', 'text', required)
    .addPrimaryKeyConstraint('translation_revisions_key', [
      'page_id',
      'kind',
      'subject',
      'language',
      'revision',
    ])
    .execute();
}
