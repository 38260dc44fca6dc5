import { type Kysely, SqliteAdapter, sql } from 'kysely';
import { key, ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  // SQLite then keeps the rows in the key's own index: half as much to write, and a period is read in one sweep.
  const inKeyOrder = sql.raw(db.getExecutor().adapter instanceof SqliteAdapter ? 'without rowid' : '');

  await db.schema
    .createTable('daily_counts')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('measure', 'text', required)
    .addColumn('day', 'text', required)
    .addColumn('key', 'text', required)
    .addColumn('count', 'integer', required)
    .addPrimaryKeyConstraint('daily_counts_key', ['page_id', 'measure', 'day', 'key'])
    .modifyEnd(inKeyOrder)
    .execute();

  await db.schema
    .createTable('daily_visitors')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('visitor', 'text', required)
    .addColumn('day', 'text', required)
    .addPrimaryKeyConstraint('daily_visitors_key', ['page_id', 'visitor', 'day'])
    .modifyEnd(inKeyOrder)
    .execute();

  await db.schema
    .createTable('faq_votes')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('visitor', 'text', required)
    .addColumn('faq_id', 'integer', required)
    .addColumn('day', 'text', required)
    .addColumn('helpful', 'integer', required)
    .addPrimaryKeyConstraint('faq_votes_key', ['page_id', 'visitor', 'faq_id'])
    .execute();

  await db.schema
    .createTable('missed_searches')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('visitor', 'text', required)
    .addColumn('query', 'text', required)
    .addColumn('searched_at', 'bigint', required)
    .addPrimaryKeyConstraint('missed_searches_key', ['page_id', 'visitor', 'query'])
    .execute();
  await db.schema
    .createIndex('missed_searches_by_time')
    .on('missed_searches')
    .columns(['page_id', 'searched_at'])
    .execute();

  await db.schema
    .createTable('visitor_salts')
    .addColumn('day', 'text', key)
    .addColumn('salt', 'text', required)
    .execute();
}
