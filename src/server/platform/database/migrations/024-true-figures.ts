import { type Kysely, SqliteAdapter, sql } from 'kysely';
import { fromZero, ownedBy, required } from './columns.ts';

async function noteSenders(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('conversations')
    .addColumn('sender', 'text', (column) => column.notNull().defaultTo('visitor'))
    .execute();
  // Tests and bots were not told from each other, and few bots chat.
  await sql`update conversations set sender = 'test'
    where id in (select conversation_id from chat_messages where question is not null
      group by conversation_id having max(counted) = 0)`.execute(db);
}

async function noteVoteTimes(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('faq_votes').addColumn('voted_at', 'bigint', fromZero).execute();
  const toEpoch =
    db.getExecutor().adapter instanceof SqliteAdapter
      ? sql`unixepoch(day)`
      : sql`extract(epoch from cast(day as date))`;
  await sql`update faq_votes set voted_at = 1000 * ${toEpoch}`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await noteSenders(db);
  await noteVoteTimes(db);

  for (const column of ['suggested_in', 'daily_visitor'])
    await db.schema.alterTable('chat_messages').addColumn(column, 'text').execute();
  await db.schema
    .createIndex('chat_messages_by_suggestion')
    .on('chat_messages')
    .column('suggested_in')
    .where('suggested_in', 'is not', null)
    .execute();

  await db.schema
    .createTable('gap_parts')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('hash', 'text', required)
    .addColumn('part', 'text', required)
    .addPrimaryKeyConstraint('gap_parts_key', ['page_id', 'hash'])
    .execute();

  await db.schema
    .createTable('last_searches')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('visitor', 'text', required)
    .addColumn('query', 'text', required)
    .addColumn('found', 'integer', required)
    .addColumn('language', 'text')
    .addColumn('day', 'text', required)
    .addColumn('searched_at', 'bigint', required)
    .addPrimaryKeyConstraint('last_searches_key', ['page_id', 'visitor'])
    .execute();

  await db.schema
    .createTable('counted_days')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('day', 'text', required)
    .addColumn('time_zone', 'text', required)
    .addColumn('first_click_at', 'bigint')
    .addPrimaryKeyConstraint('counted_days_key', ['page_id', 'day', 'time_zone'])
    .execute();
}
