import { MESSAGES } from '../../../contract/messages.ts';
import { AppError, errorCode, errorMessage } from './errors.ts';

const DISK_FULL = /^(?:SQLITE_FULL|SQLITE_IOERR_(?:WRITE|SHMOPEN|SHMSIZE)|ENOSPC|EDQUOT|53100)$/;
const DATABASE_AWAY = /^(?:ECONNREFUSED|ECONNRESET|EPIPE|SQLITE_BUSY.*|57P0\d|08\d{3}|53300)$/;
// node-postgres gives these no code.
const CONNECTION_LOST = /Connection terminated|timeout exceeded when trying to connect|is not queryable/;

export function isDiskFull(error: unknown): boolean {
  return DISK_FULL.test(errorCode(error));
}

/** Puts any error into words for the owner, without giving away internals. */
export function explainError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  if (isDiskFull(error)) {
    return new AppError(
      'storage_full',
      'The disk of the server is full, so nothing was saved. Free some space and try again.',
    );
  }
  if (DATABASE_AWAY.test(errorCode(error)) || CONNECTION_LOST.test(errorMessage(error))) {
    return new AppError(
      'unavailable',
      'The database cannot be reached right now. Please try again in a moment.',
      5,
    );
  }
  return new AppError('internal', MESSAGES.unexpected);
}
