import { type Kysely, PostgresAdapter, sql } from 'kysely';
import { key, required } from './migrations/columns.ts';
import { MIGRATIONS } from './migrations/index.ts';
import type { Database } from './schema.ts';

// Kysely's own migrator cannot join a transaction, which a restore needs, and uses none on SQLite.

const MIGRATION_LOCK = 0x61736b77;

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** Makes other processes wait until this transaction ends. On SQLite the transaction does so by itself. */
export async function lockMigrations(db: Database): Promise<void> {
  if (isPostgres(db)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
}

export async function selectAppliedMigrations(db: Database): Promise<string[]> {
  const lookUp = isPostgres(db)
    ? sql`select 1 from pg_tables where tablename = 'migrations' and schemaname = current_schema()`
    : sql`select 1 from sqlite_schema where name = 'migrations'`;
  if ((await lookUp.execute(db)).rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from migrations`.execute(db);
  return rows.map((row) => row.name).sort();
}

/** Applies those of `names` that the database lacks. */
export async function applyMigrations(db: Database, names: string[]): Promise<void> {
  const applied = await selectAppliedMigrations(db);
  if (applied.length === 0) {
    await db.schema
      .createTable('migrations')
      .addColumn('name', 'text', key)
      .addColumn('applied_at', 'bigint', required)
      .execute();
  }
  for (const name of names.filter((name) => !applied.includes(name))) {
    await MIGRATIONS[name]?.up(db as Kysely<unknown>);
    await sql`insert into migrations values (${name}, ${Date.now()})`.execute(db);
  }
}

/** Takes away these tables, and the record that migrations made them. */
export async function dropTables(db: Database, childrenFirst: string[]): Promise<void> {
  for (const table of [...childrenFirst, 'migrations']) await db.schema.dropTable(table).execute();
}

export async function copySqlite(db: Database, file: string): Promise<void> {
  await sql`vacuum into ${file}`.execute(db);
}
