import { type Kysely, sql } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('stale_findings').addColumn('listed_at', 'bigint').execute();

  await db.schema
    .createTable('dismissed_clashes')
    .addColumn('page_id', 'text', ownedBy('pages'))
    .addColumn('key', 'text', required)
    .addPrimaryKeyConstraint('dismissed_clashes_key', ['page_id', 'key'])
    .execute();

  // From here on a card without a source is read weekly. Those that exist were shown with that turned off.
  await sql`
    insert into card_sources (page_id, card_id, url, weekly, tried_at)
    select page_id, id, url, 0, 0 from cards
    where url is not null and not exists (
      select 1 from card_sources where card_sources.page_id = cards.page_id and card_sources.card_id = cards.id
    )`.execute(db);
}
