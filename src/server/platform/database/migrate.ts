import { Migrator, sql } from 'kysely';
import type { Config } from '../../config.ts';
import { errorMessage, OperatorError } from '../errors.ts';
import { MIGRATIONS } from './migrations/index.ts';
import type { Database } from './schema.ts';

async function migrateToLatest(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error)
    throw new OperatorError(`The database could not be brought up to date (${errorMessage(error)}).`);
}

export async function migrate(db: Database, config: Config): Promise<void> {
  if (config.databaseUrl) return migrateToLatest(db);
  // Kysely locks and uses a transaction on PostgreSQL only. Without one, a crash would leave SQLite half migrated.
  // On failure the caller closes the database, which rolls back.
  await sql`begin immediate`.execute(db);
  await migrateToLatest(db);
  await sql`commit`.execute(db);
}
