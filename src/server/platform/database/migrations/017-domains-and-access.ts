import type { Kysely } from 'kysely';
import { fromZero } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const column of ['domain', 'wanted_domain', 'access_password_hash', 'link_secret'])
    await db.schema.alterTable('pages').addColumn(column, 'text').execute();
  await db.schema.alterTable('pages').addColumn('is_private', 'integer', fromZero).execute();
  await db.schema.createIndex('pages_by_domain').on('pages').column('domain').unique().execute();
}
