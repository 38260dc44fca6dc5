import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('card_sources').addColumn('gathered_from', 'text').execute();
}
