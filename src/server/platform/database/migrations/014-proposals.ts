import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('faq_revisions').addColumn('proposer', 'text').execute();

  await db.schema
    .createTable('faq_proposals')
    .addColumn('page_id', 'text', required)
    .addColumn('faq_id', 'integer', required)
    .addColumn('version', 'integer', required)
    .addColumn('size', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('author', 'text')
    .addColumn('based_on', 'text', required)
    .addColumn('returned_by', 'text')
    .addColumn('note', 'text')
    .addColumn('question', 'text')
    .addColumn('answer', 'text')
    .addPrimaryKeyConstraint('faq_proposals_key', ['page_id', 'faq_id'])
    .addForeignKeyConstraint('faq_proposals_faq', ['page_id', 'faq_id'], 'faqs', ['page_id', 'id'], (link) =>
      link.onDelete('cascade'),
    )
    .execute();
}
