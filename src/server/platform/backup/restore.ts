import { hasRows, insertRows } from '../database/any-table.queries.ts';
import { describeTables } from '../database/catalog.queries.ts';
import { knownMigrations, refuseNewer } from '../database/migrate.ts';
import {
  applyMigrations,
  dropTables,
  lockMigrations,
  selectAppliedMigrations,
} from '../database/migrations.queries.ts';
import type { Database } from '../database/schema.ts';
import { errorMessage, OperatorError } from '../errors/errors.ts';
import { damaged, decodeRow, readEntries } from './format.ts';

/** A database without accounts counts as empty: merely starting the server leaves tables and a sample site. */
async function clearUnused(db: Database): Promise<void> {
  const applied = await selectAppliedMigrations(db);
  if (applied.length === 0) return;
  refuseNewer(applied, 'database');
  if (await hasRows(db, 'users')) {
    throw new OperatorError(
      'This database already holds data, so nothing was restored. Set DATA_DIR or DATABASE_URL to an empty one.',
    );
  }
  await dropTables(db, (await describeTables(applied)).map((table) => table.name).reverse());
}

/** Reads the whole file, so that damage is found before the database is touched. Gives its migrations. */
export async function checkBackup(file: string): Promise<string[]> {
  let migrations: string[] | undefined;
  let rows = 0;
  let whole = false;
  for await (const entry of readEntries(file)) {
    if ('migrations' in entry) migrations = entry.migrations;
    if ('rows' in entry) rows += entry.rows.length;
    whole = 'totalRows' in entry && entry.totalRows === rows;
  }
  if (!migrations || !whole) throw damaged(file);
  refuseNewer(migrations, 'backup');
  return migrations;
}

/** Rebuilds the tables as they were at the backup, fills them and brings them up to date: all, or nothing. */
export async function restoreBackup(db: Database, file: string, migrations: string[]): Promise<void> {
  const tables = await describeTables(migrations);
  try {
    await db.transaction().execute(async (db) => {
      await lockMigrations(db);
      await clearUnused(db);
      await applyMigrations(db, migrations);
      for await (const entry of readEntries(file)) {
        if (!('rows' in entry)) continue;
        const table = tables.find(({ name }) => name === entry.table);
        if (!table) throw damaged(file);
        await insertRows(
          db,
          table,
          entry.rows.map((row) => decodeRow(table, row)),
        );
      }
      await applyMigrations(db, knownMigrations());
    });
  } catch (error) {
    throw error instanceof OperatorError
      ? error
      : new OperatorError(`Nothing was restored (${errorMessage(error)}).`);
  }
}
