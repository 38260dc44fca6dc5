import { rename, rm } from 'node:fs/promises';
import type { Config } from '../../config.ts';
import { errorMessage, OperatorError } from '../errors/errors.ts';
import type { Log } from '../process/log.ts';
import { copyBefore } from './earlier-copies.ts';
import { MIGRATIONS } from './migrations/index.ts';
import {
  applyMigrations,
  copySqlite,
  lockMigrations,
  selectAppliedMigrations,
} from './migrations.queries.ts';
import type { Database } from './schema.ts';

export function knownMigrations(): string[] {
  return Object.keys(MIGRATIONS).sort();
}

/** `subject` is what holds the migrations: "database" or "backup". */
export function refuseNewer(migrations: string[], subject: string): void {
  if (migrations.every((name) => Object.hasOwn(MIGRATIONS, name))) return;
  throw new OperatorError(
    `This ${subject} comes from a newer Askwell, so nothing was changed. Please install that version or a later one.`,
  );
}

async function copyAside(db: Database, file: string): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    await copySqlite(db, partial);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Applies all missing migrations or none. */
export async function migrate(db: Database, config: Config, log: Log): Promise<void> {
  const applied = await selectAppliedMigrations(db);
  refuseNewer(applied, 'database');
  const next = knownMigrations().find((name) => !applied.includes(name));
  if (!next) return;

  try {
    if (applied.length > 0 && !config.databaseUrl) {
      const copy = copyBefore(config, next);
      await copyAside(db, copy);
      log.info({ copy }, 'copied the database before bringing it up to date');
    }
    await db.transaction().execute(async (db) => {
      await lockMigrations(db);
      await applyMigrations(db, knownMigrations());
    });
  } catch (error) {
    throw new OperatorError(
      `The database could not be brought up to date and is unchanged (${errorMessage(error)}).`,
    );
  }
}
