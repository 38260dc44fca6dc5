import { type Logger, pino } from 'pino';
import { errorCode, errorMessage } from '../errors/errors.ts';

export type Log = Logger;

export function createLog(level: string): Log {
  return pino({
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: {
      // Drivers attach rows, headers and connection settings to their errors, so only these fields are kept.
      err: (error: unknown) => ({
        code: errorCode(error) || undefined,
        message: errorMessage(error),
        stack: error instanceof Error ? error.stack : undefined,
      }),
    },
  });
}
