import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Config } from '../../config.ts';

// A SQLite database is copied aside before it is brought up to date.

const COPY = /^askwell-before-.+\.sqlite$/;

export function copyBefore({ dataDir }: Config, migration: string): string {
  return join(dataDir, `askwell-before-${migration}.sqlite`);
}

/** Takes one field out of an installation value in each such copy, and leaves no trace of it. */
export function eraseFromCopies({ dataDir, databaseUrl }: Config, name: string, field: string): void {
  if (databaseUrl) return;
  for (const file of readdirSync(dataDir).filter((file) => COPY.test(file))) {
    const copy = new Sqlite(join(dataDir, file), { fileMustExist: true });
    try {
      copy.pragma('secure_delete = ON');
      copy
        .prepare(
          'update installation set value = json_remove(value, :path) where name = :name and json_type(value, :path) is not null',
        )
        .run({ name, path: `$.${field}` });
    } finally {
      copy.close();
    }
  }
}
