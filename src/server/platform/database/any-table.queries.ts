import { setImmediate } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import type { SiteScope } from '../access/scope.ts';
import { describeTables, type TableShape } from './catalog.queries.ts';
import { knownMigrations } from './migrate.ts';
import type { Database } from './schema.ts';

// Queries on any table, for work that must cover them all: backup, and downloading or deleting an account.

export type Row = Record<string, string | number | Buffer | null>;

const BATCH_ROWS = 400;
const BATCH_BYTES = 512 * 1024;

function list(names: string[]): RawBuilder<unknown> {
  return sql.join(names.map((name) => sql.id(name)));
}

/** The next rows in key order, as many as make a batch of moderate size. Null if there are none. */
async function nextBatch(
  db: Database,
  table: TableShape,
  scope?: SiteScope,
  after?: Row,
): Promise<RawBuilder<unknown> | null> {
  const conditions = [
    sql`true`,
    scope && sql`page_id = ${scope.siteId}`,
    after && sql`(${list(table.key)}) > (${sql.join(table.key.map((name) => after[name]))})`,
  ].filter(Boolean);
  const rest = sql`from ${sql.id(table.name)} where ${sql.join(conditions, sql` and `)} order by ${list(table.key)}`;

  const lengths = table.columns
    .filter((column) => column.kind !== 'number')
    .map((column) => sql`coalesce(octet_length(${sql.id(column.name)}), 0)`);
  const size = sql.join([sql`0`, ...lengths], sql` + `);
  const { rows } = await sql<{ size: number }>`select ${size} as size ${rest} limit ${BATCH_ROWS}`.execute(
    db,
  );

  let count = 0;
  for (let bytes = 0; count < rows.length && bytes < BATCH_BYTES; count++) bytes += rows[count]?.size ?? 0;
  return count > 0 ? sql`${rest} limit ${count}` : null;
}

/** All rows, or with a scope one site's, in batches. No connection is held between batches. */
export async function* selectInBatches(
  db: Database,
  table: TableShape,
  scope?: SiteScope,
): AsyncGenerator<Row[]> {
  let batch = await nextBatch(db, table, scope);
  while (batch) {
    const { rows } = await sql<Row>`select * ${batch}`.execute(db);
    if (rows.length === 0) return;
    yield rows;
    await setImmediate();
    batch = await nextBatch(db, table, scope, rows.at(-1));
  }
}

export async function deleteInBatches(db: Database, table: TableShape, scope: SiteScope): Promise<void> {
  const key = list(table.key);
  for (let batch = await nextBatch(db, table, scope); batch; batch = await nextBatch(db, table, scope)) {
    await sql`delete from ${sql.id(table.name)} where (${key}) in (select ${key} ${batch})`.execute(db);
    await setImmediate();
  }
}

/** Each row holds its values in the order of the table's columns. */
export async function insertRows(db: Database, table: TableShape, rows: Row[string][][]): Promise<void> {
  const columns = list(table.columns.map((column) => column.name));
  const values = sql.join(rows.map((row) => sql`(${sql.join(row)})`));
  await sql`insert into ${sql.id(table.name)} (${columns}) values ${values}`.execute(db);
}

export async function hasRows(db: Database, table: string): Promise<boolean> {
  return (await sql`select 1 from ${sql.id(table)} limit 1`.execute(db)).rows.length > 0;
}

/** The tables whose rows each belong to a site, parents first. */
export async function describeSiteTables(): Promise<TableShape[]> {
  const tables = await describeTables(knownMigrations());
  return tables.filter((table) => table.columns.some((column) => column.name === 'page_id'));
}
