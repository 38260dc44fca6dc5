import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('stale_findings')
    .addColumn('page_id', 'text', required)
    .addColumn('faq_id', 'integer', required)
    .addColumn('findings', 'text', required)
    .addPrimaryKeyConstraint('stale_findings_key', ['page_id', 'faq_id'])
    .addForeignKeyConstraint('stale_findings_faq', ['page_id', 'faq_id'], 'faqs', ['page_id', 'id'], (link) =>
      link.onDelete('cascade'),
    )
    .execute();
}
