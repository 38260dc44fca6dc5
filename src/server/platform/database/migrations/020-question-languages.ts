import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const table of ['missed_searches', 'chat_messages'])
    await db.schema.alterTable(table).addColumn('language', 'text').execute();
}
