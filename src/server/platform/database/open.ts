import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type Dialect, Kysely, PostgresDialect, SqliteDialect, sql } from 'kysely';
import pg from 'pg';
import type { Config } from '../../config.ts';
import { errorMessage, OperatorError } from '../errors.ts';
import type { Log } from '../log.ts';
import { SECOND } from '../time.ts';
import { migrate } from './migrate.ts';
import type { Database, Tables } from './schema.ts';

export function sqliteFile(config: Config): string {
  return join(config.dataDir, 'askwell.sqlite');
}

function sqlite(config: Config): Dialect {
  try {
    mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
    accessSync(config.dataDir, constants.W_OK);
    const database = new Sqlite(sqliteFile(config));
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    return new SqliteDialect({ database });
  } catch (error) {
    throw new OperatorError(
      `Askwell cannot keep its data in ${config.dataDir} (${errorMessage(error)}). Set DATA_DIR to a folder that it may write to.`,
    );
  }
}

function postgres(connectionString: string, log: Log): Dialect {
  const types = new pg.TypeOverrides();
  // Times, counts and sums all fit a number; the driver would give strings.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, types, max: 10, connectionTimeoutMillis: 5 * SECOND });
  // Without listeners, a connection that the server closes would end the process.
  pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  pool.on('connect', (client) =>
    client.on('error', (err) => log.debug({ err }, 'lost a database connection')),
  );
  return new PostgresDialect({ pool });
}

export async function pingDatabase(db: Database): Promise<void> {
  await sql`select 1`.execute(db);
}

export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const db = new Kysely<Tables>({
    dialect: config.databaseUrl ? postgres(config.databaseUrl, log) : sqlite(config),
  });
  try {
    await pingDatabase(db).catch((error: unknown) => {
      throw new OperatorError(`Askwell cannot reach the database at DATABASE_URL (${errorMessage(error)}).`);
    });
    await migrate(db, config);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
