import { createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { selectInBatches } from '../database/any-table.queries.ts';
import { describeTables } from '../database/catalog.queries.ts';
import { refuseNewer } from '../database/migrate.ts';
import { selectAppliedMigrations } from '../database/migrations.queries.ts';
import type { Database } from '../database/schema.ts';
import { errorMessage, OperatorError } from '../errors/errors.ts';
import { VERSION } from '../process/package.ts';
import { type Entry, encodeRow, readEntries } from './format.ts';

function line(entry: Entry): string {
  return `${JSON.stringify(entry)}\n`;
}

async function* lines(db: Database): AsyncGenerator<string> {
  const migrations = await selectAppliedMigrations(db);
  if (migrations.length === 0) throw new OperatorError('Askwell has never run on this database.');
  refuseNewer(migrations, 'database');
  yield line({ askwell: VERSION, createdAt: new Date().toISOString(), migrations });

  let totalRows = 0;
  for (const table of await describeTables(migrations)) {
    for await (const rows of selectInBatches(db, table)) {
      totalRows += rows.length;
      yield line({ table: table.name, rows: rows.map((row) => encodeRow(table, row)) });
    }
  }
  yield line({ totalRows });
}

async function refuseOverwriting(file: string): Promise<void> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || (found.isFile() && found.size === 0)) return;
  const entries = readEntries(file);
  const first = await entries.next().catch(() => undefined);
  await entries.return();
  if (!first?.value)
    throw new OperatorError(`${file} exists and is not a backup. Please choose another name.`);
}

/** Writes the database as it is at one moment, while others go on writing. The file appears only when whole. */
export async function writeBackup(db: Database, file: string): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    await refuseOverwriting(file);
    await db
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute((db) =>
        pipeline(lines(db), createGzip(), createWriteStream(partial, { mode: 0o600, flush: true })),
      );
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`The backup could not be written to ${file} (${errorMessage(error)}).`);
  }
}
