import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { errorCode, errorMessage, OperatorError } from './errors.ts';

/** What to add to the message about a PostgreSQL that could not be reached. */
export function postgresAdvice(error: unknown): string {
  return /CERT|SIGNATURE/.test(errorCode(error))
    ? "\nUnlike psql, Askwell checks the certificate also with sslmode=require. End DATABASE_URL with ?sslmode=verify-full&sslrootcert=FILE, where FILE holds your provider's CA certificate, or with ?sslmode=no-verify to encrypt without checking."
    : '';
}

/** Names the cure, if the error says that SQLite's native part is missing or was built for another Node. */
export function refuseUnbuiltSqlite(error: unknown): void {
  if (errorCode(error) !== 'ERR_DLOPEN_FAILED' && !errorMessage(error).includes('locate the bindings file'))
    return;
  const folder = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
  // Unlike `npm rebuild`, this also works where npm runs no install scripts, and from any folder.
  throw new OperatorError(
    `SQLite is not built for this Node, as after an install without scripts or a change of Node version. Run this once:\n  npm run install --prefix "${folder}"`,
  );
}
