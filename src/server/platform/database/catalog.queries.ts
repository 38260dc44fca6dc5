import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { applyMigrations } from './migrations.queries.ts';
import type { Tables } from './schema.ts';

export interface TableShape {
  name: string;
  columns: { name: string; kind: 'text' | 'number' | 'binary' }[];
  /** The columns of the primary key. */
  key: string[];
}

const KINDS: Record<string, 'text' | 'binary'> = { text: 'text', blob: 'binary' };

function describe(database: Sqlite.Database, name: string): TableShape {
  const columns = database
    .prepare<[string], { name: string; type: string; pk: number }>('select * from pragma_table_info(?)')
    .all(name);
  return {
    name,
    columns: columns.map(({ name, type }) => ({ name, kind: KINDS[type.toLowerCase()] ?? 'number' })),
    key: columns
      .filter((column) => column.pk > 0)
      .sort((a, b) => a.pk - b.pk)
      .map((column) => column.name),
  };
}

/**
 * The tables that these migrations make, each after those it refers to. They are read from a scratch database, so
 * that one way serves both kinds, and tables of other programs in a shared PostgreSQL are left alone.
 */
export async function describeTables(migrations: string[]): Promise<TableShape[]> {
  const database = new Sqlite(':memory:');
  try {
    await applyMigrations(new Kysely<Tables>({ dialect: new SqliteDialect({ database }) }), migrations);
    const names = database
      .prepare<[], string>("select name from sqlite_schema where type = 'table' and name != 'migrations'")
      .pluck();
    const parents = database
      .prepare<{ name: string }, string>(
        'select "table" from pragma_foreign_key_list(:name) where "table" != :name',
      )
      .pluck();
    const withParents = (name: string): string[] => [...parents.all({ name }).flatMap(withParents), name];
    return [...new Set(names.all().flatMap(withParents))].map((name) => describe(database, name));
  } finally {
    database.close();
  }
}
