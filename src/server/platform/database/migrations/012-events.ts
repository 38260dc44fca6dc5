import { type Kysely, sql } from 'kysely';
import { fromZero, ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('pages').addColumn('last_event', 'integer', fromZero).execute();

  await db.schema
    .createTable('events')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('id', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('actor', 'text')
    .addColumn('type', 'text', required)
    .addColumn('line', 'integer')
    .addColumn('detail', 'text')
    .addColumn('subject', 'text')
    .addColumn('label', 'text', required)
    .addPrimaryKeyConstraint('events_key', ['page_id', 'id'])
    .execute();
  for (const column of ['line', 'subject']) {
    await db.schema
      .createIndex(`events_by_${column}`)
      .on('events')
      .columns(['page_id', column])
      .where(sql.ref('line'), 'is not', null)
      .execute();
  }
}
