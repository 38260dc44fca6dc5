import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type Dialect, SqliteDialect } from 'kysely';
import type { Config } from '../../config.ts';
import { errorMessage, OperatorError } from '../errors/errors.ts';
import { isDiskFull } from '../errors/explain-error.ts';
import type { Log } from '../process/log.ts';
import { takeOverCheckpoints } from './checkpoints.ts';
import { WalDriver } from './sqlite-driver.ts';

export function sqliteFile(config: Config): string {
  return join(config.dataDir, 'askwell.sqlite');
}

function openWriter(file: string, locking: 'NORMAL' | 'EXCLUSIVE'): Sqlite.Database {
  const database = new Sqlite(file);
  try {
    database.pragma(`locking_mode = ${locking}`);
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    // 4 MB: the system's file cache holds the rest.
    database.pragma('cache_size = -4000');
    // Deleted chats and accounts would otherwise stay readable in the file's free pages.
    database.pragma('secure_delete = ON');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function openConnections(config: Config, log: Log): { database: Sqlite.Database; reader?: Sqlite.Database } {
  const file = sqliteFile(config);
  try {
    const database = openWriter(file, 'NORMAL');
    const reader = new Sqlite(file, { readonly: true });
    reader.pragma('cache_size = -500');
    return { database, reader };
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    // Connections find each other through a further file. One that is alone needs no room for that.
    const database = openWriter(file, 'EXCLUSIVE');
    log.error(
      `The disk that holds ${config.dataDir} is full. Pages and chat are served, but nothing can be saved. Free some space, then restart Askwell.`,
    );
    return { database };
  }
}

export function sqliteDialect(config: Config, log: Log): Dialect {
  try {
    mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
    accessSync(config.dataDir, constants.W_OK);
    const { database, reader } = openConnections(config, log);
    const checkpoints = reader && takeOverCheckpoints(database, log);
    return Object.assign(new SqliteDialect({ database }), {
      createDriver: () => new WalDriver(database, reader, checkpoints),
    });
  } catch (error) {
    if (isDiskFull(error))
      throw new OperatorError(
        `The disk that holds ${config.dataDir} is full. Free some space, then start Askwell again.`,
      );
    throw new OperatorError(
      `Askwell cannot keep its data in ${config.dataDir} (${errorMessage(error)}). Set DATA_DIR to a folder that it may write to.`,
    );
  }
}
