import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { errorCode, errorMessage, OperatorError } from '../errors/errors.ts';

const ON_CERTIFICATES = `Unlike psql, Askwell checks the certificate also with sslmode=require. End DATABASE_URL with one of these:
  ?sslmode=verify-full&sslrootcert=FILE   where FILE holds your provider's CA certificate
  ?sslmode=no-verify                      to encrypt without checking`;

export function explainUnreachable(error: unknown): OperatorError {
  const advice = /CERT|SIGNATURE/.test(errorCode(error)) ? `\n${ON_CERTIFICATES}` : '';
  return new OperatorError(
    `Askwell cannot reach the database at DATABASE_URL (${errorMessage(error)}).${advice}`,
  );
}

/** SQLite is needed beside PostgreSQL too: for backups, and to learn what tables there are. */
export function refuseUnbuiltSqlite(): void {
  try {
    new Sqlite(':memory:').close();
  } catch {
    const folder = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
    // Unlike `npm rebuild`, this also works where npm runs no install scripts, and from any folder.
    throw new OperatorError(
      `SQLite is not built for this Node, as after an install without scripts or a change of Node version. Run this once:\n  npm run install --prefix "${folder}"`,
    );
  }
}
