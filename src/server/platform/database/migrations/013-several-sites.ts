import { type Kysely, sql } from 'kysely';
import { fromZero, key, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('memberships').addColumn('created_at', 'bigint', fromZero).execute();

  await db.schema
    .alterTable('invitations')
    .addColumn('role', 'text', (column) => column.notNull().defaultTo('colleague'))
    .execute();

  await db.schema
    .createTable('farewells')
    .addColumn('hash', 'text', key)
    .addColumn('reason', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();

  // Where every account was deleted, the note of who came first kept sign-ups closed for good.
  // Whoever comes next must not inherit the model's key either.
  await sql`delete from installation
    where name in ('first-account', 'model-connection') and not exists (select 1 from users)`.execute(db);
}
