import type { Kysely } from 'kysely';
import { binary, key, ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('images')
    .addColumn('id', 'text', key)
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('hash', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('bytes', binary(db), required)
    .execute();
  await db.schema.createIndex('images_by_hash').on('images').columns(['page_id', 'hash']).execute();

  // Long columns come last: SQLite reads a row only as far as a query needs.
  await db.schema
    .createTable('cards')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('id', 'text', required)
    .addColumn('shelf', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('position', 'integer', required)
    .addColumn('size', 'integer', required)
    .addColumn('use_in_chat', 'integer', required)
    .addColumn('example', 'integer', required)
    .addColumn('summarizing', 'integer', required)
    .addColumn('updated_at', 'bigint', required)
    .addColumn('title', 'text', required)
    .addColumn('url', 'text')
    .addColumn('description', 'text', required)
    .addColumn('summary_error', 'text')
    .addColumn('hash', 'text', required)
    .addColumn('detail', 'text', required)
    .addPrimaryKeyConstraint('cards_key', ['page_id', 'id'])
    .execute();
  await db.schema.createIndex('cards_by_version').on('cards').columns(['page_id', 'version']).execute();

  await db.schema
    .createTable('faqs')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('id', 'integer', required)
    .addColumn('shelf', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('position', 'integer', required)
    .addColumn('size', 'integer', required)
    .addColumn('revision', 'integer', required)
    .addColumn('status', 'text', required)
    .addColumn('updated_at', 'bigint', required)
    .addColumn('question', 'text', required)
    .addColumn('tags', 'text', required)
    .addColumn('alternates', 'text', required)
    .addColumn('sources', 'text', required)
    .addColumn('flags', 'text', required)
    .addColumn('answer', 'text')
    .addPrimaryKeyConstraint('faqs_key', ['page_id', 'id'])
    .execute();
  await db.schema.createIndex('faqs_by_version').on('faqs').columns(['page_id', 'version']).execute();
  await db.schema
    .createIndex('faqs_by_position')
    .on('faqs')
    .columns(['page_id', 'shelf', 'position', 'id'])
    .execute();

  await db.schema
    .createTable('faq_revisions')
    .addColumn('page_id', 'text', required)
    .addColumn('faq_id', 'integer', required)
    .addColumn('revision', 'integer', required)
    .addColumn('action', 'text', required)
    .addColumn('author', 'text')
    .addColumn('created_at', 'bigint', required)
    .addColumn('content', 'text', required)
    .addPrimaryKeyConstraint('faq_revisions_key', ['page_id', 'faq_id', 'revision'])
    .addForeignKeyConstraint('faq_revisions_faq', ['page_id', 'faq_id'], 'faqs', ['page_id', 'id'], (link) =>
      link.onDelete('cascade'),
    )
    .execute();

  await db.schema
    .createTable('faq_merges')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('faq_id', 'integer', required)
    .addColumn('kept_id', 'integer', required)
    .addColumn('given', 'text', required)
    .addPrimaryKeyConstraint('faq_merges_key', ['page_id', 'faq_id'])
    .execute();

  await db.schema
    .createTable('card_changes')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('card_id', 'text', required)
    .addColumn('detail', 'text', required)
    .addPrimaryKeyConstraint('card_changes_key', ['page_id', 'card_id'])
    .execute();

  await db.schema
    .createTable('drafted')
    .addColumn('page_id', 'text', required)
    .addColumn('card_id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('key', 'text', required)
    .addColumn('text', 'text', required)
    .addPrimaryKeyConstraint('drafted_key', ['page_id', 'card_id', 'kind', 'key'])
    .addForeignKeyConstraint('drafted_card', ['page_id', 'card_id'], 'cards', ['page_id', 'id'], (link) =>
      link.onDelete('cascade'),
    )
    .execute();
}
