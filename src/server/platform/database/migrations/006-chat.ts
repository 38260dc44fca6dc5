import type { Kysely } from 'kysely';
import { key, ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('conversations')
    .addColumn('id', 'text', key)
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('visitor_id', 'text', required)
    .addColumn('external', 'integer', required)
    .addColumn('length', 'integer', required)
    .addColumn('updated_at', 'bigint', required)
    .addColumn('topic', 'text')
    .execute();
  await db.schema
    .createIndex('conversations_by_visitor')
    .on('conversations')
    .columns(['page_id', 'visitor_id', 'updated_at'])
    .execute();

  await db.schema
    .createTable('chat_messages')
    .addColumn('id', 'text', key)
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('conversation_id', 'text', ownedBy('conversations'))
    .addColumn('position', 'integer', required)
    .addColumn('role', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('counted', 'integer', required)
    .addColumn('outcome', 'text')
    .addColumn('helpful', 'integer')
    .addColumn('question', 'text')
    .addColumn('fingerprint', 'text')
    .addColumn('sources', 'text')
    .addColumn('searchable', 'text', required)
    .addColumn('content', 'text', required)
    .execute();
  await db.schema
    .createIndex('chat_messages_in_order')
    .on('chat_messages')
    .columns(['conversation_id', 'position'])
    .execute();
  await db.schema
    .createIndex('chat_messages_by_time')
    .on('chat_messages')
    .columns(['page_id', 'created_at'])
    .execute();

  // The download and the deletion of an account walk a page's rows in this order.
  for (const table of ['conversations', 'chat_messages'])
    await db.schema.createIndex(`${table}_by_id`).on(table).columns(['page_id', 'id']).execute();

  await db.schema
    .createTable('inbox')
    .addColumn('id', 'text', key)
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('conversation_id', 'text', (column) =>
      column.references('conversations.id').onDelete('set null'),
    )
    .addColumn('state', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('email', 'text', required)
    .addColumn('message', 'text', required)
    .execute();
  await db.schema.createIndex('inbox_by_time').on('inbox').columns(['page_id', 'created_at']).execute();
  await db.schema.createIndex('inbox_by_conversation').on('inbox').column('conversation_id').execute();
}
