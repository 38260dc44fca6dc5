import { sql } from 'kysely';
import { isPostgres } from './migrations.queries.ts';
import type { Database } from './schema.ts';

// Values that belong to the whole installation, by name.

export async function selectInstallationValue(db: Database, name: string): Promise<string | undefined> {
  const row = await db.selectFrom('installation').select('value').where('name', '=', name).executeTakeFirst();
  return row?.value;
}

/** False if the name has a value already, which then stays. */
export async function claimInstallationValue(db: Database, name: string, value: string): Promise<boolean> {
  const claimed = await db
    .insertInto('installation')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function setInstallationValue(db: Database, name: string, value: string): Promise<void> {
  await db
    .insertInto('installation')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Locks them all until the transaction ends. */
export async function holdInstallationValues(db: Database): Promise<void> {
  await db
    .updateTable('installation')
    .set((eb) => ({ value: eb.ref('value') }))
    .execute();
}

/** Outside a transaction. An overwritten value lingers in SQLite's file until a checkpoint, and in PostgreSQL's as a dead row. */
export async function eraseOldInstallationValues(db: Database): Promise<void> {
  const erase = isPostgres(db)
    ? sql`vacuum (full, skip_locked) installation`
    : sql`pragma wal_checkpoint(TRUNCATE)`;
  await erase.execute(db);
}

export async function deleteInstallationValues(db: Database): Promise<void> {
  await db.deleteFrom('installation').execute();
}
