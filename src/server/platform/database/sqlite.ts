import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';
import type { Config } from '../../config.ts';
import { errorMessage, OperatorError } from '../errors.ts';

export function sqliteFile(config: Config): string {
  return join(config.dataDir, 'askwell.sqlite');
}

class Driver extends SqliteDriver {
  readonly #database: Sqlite.Database;

  constructor(database: Sqlite.Database) {
    super({ database });
    this.#database = database;
  }

  // A transaction that takes the write lock only at its first write fails, without waiting, if another process
  // wrote in between.
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }

  // On a full disk SQLite has rolled back by itself, and the failure of a second rollback would hide the cause.
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.#database.inTransaction) await super.rollbackTransaction(connection);
  }
}

export function sqliteDialect(config: Config): Dialect {
  try {
    mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
    accessSync(config.dataDir, constants.W_OK);
    const database = new Sqlite(sqliteFile(config));
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    // 4 MB: the system's file cache holds the rest.
    database.pragma('cache_size = -4000');
    // Deleted chats and accounts would otherwise stay readable in the file's free pages.
    database.pragma('secure_delete = ON');
    return Object.assign(new SqliteDialect({ database }), { createDriver: () => new Driver(database) });
  } catch (error) {
    throw new OperatorError(
      `Askwell cannot keep its data in ${config.dataDir} (${errorMessage(error)}). Set DATA_DIR to a folder that it may write to.`,
    );
  }
}
