import { existsSync } from 'node:fs';
import { type Dialect, Kysely, PostgresDialect, sql } from 'kysely';
import type { Config } from '../../config.ts';
import { OperatorError } from '../errors/errors.ts';
import type { Log } from '../process/log.ts';
import { SECOND } from '../time/durations.ts';
import { explainUnreachable, refuseUnbuiltSqlite } from './advice.ts';
import { migrate } from './migrate.ts';
import type { Database, Tables } from './schema.ts';
import { sqliteDialect, sqliteFile } from './sqlite.ts';

async function postgresDialect(connectionString: string, log: Log): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Times, counts and sums all fit a number; the driver would give strings.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 10,
    connectionTimeoutMillis: 5 * SECOND,
    keepAlive: true,
  });
  // Without listeners, a connection that the server closes would end the process.
  pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  pool.on('connect', (client) =>
    client.on('error', (err) => log.debug({ err }, 'lost a database connection')),
  );
  return new PostgresDialect({ pool });
}

export async function pingDatabase(db: Database): Promise<void> {
  await db.selectNoFrom(sql.lit(1).as('alive')).execute();
}

/** For commands that work on an installation, where making an empty one would hide a wrong DATA_DIR. */
export function refuseMissingDatabase(config: Config): void {
  if (config.databaseUrl || existsSync(sqliteFile(config))) return;
  throw new OperatorError(
    `There is no Askwell database in ${config.dataDir}. Run this with the server's DATA_DIR or DATABASE_URL.`,
  );
}

/** Leaves the database as it is. */
export async function connectDatabase(config: Config, log: Log): Promise<Database> {
  refuseUnbuiltSqlite();
  const db = new Kysely<Tables>({
    dialect: config.databaseUrl ? await postgresDialect(config.databaseUrl, log) : sqliteDialect(config, log),
  });
  try {
    await pingDatabase(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw explainUnreachable(error);
  }
}

/** Connects, and brings the database up to date. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const db = await connectDatabase(config, log);
  try {
    await migrate(db, config, log);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
