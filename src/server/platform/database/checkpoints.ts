import Sqlite from 'better-sqlite3';
import type { Log } from '../process/log.ts';
import { outsideErrand } from '../workers/errand.ts';
import { inWorker } from '../workers/pool.ts';

/** SQLite's own default: 4 MB. */
const DUE_PAGES = 1000;
/** Copying more than this, as after a large import, would stall the server. */
const INLINE_PAGES = 1400;

export interface Checkpoints {
  /** Copies the write-ahead log into the database file, if it has grown enough. */
  runIfDue(): void;
  finish(): Promise<void>;
}

export function checkpointFile(file: string): void {
  const database = new Sqlite(file, { fileMustExist: true });
  try {
    database.pragma('wal_checkpoint(PASSIVE)');
  } finally {
    database.close();
  }
}

/**
 * Takes the place of SQLite's automatic checkpoint, which runs within a commit however long the log is. That halves
 * the longest wait of a visitor in `bench/speed/stalls.ts`.
 */
export function takeOverCheckpoints(database: Sqlite.Database, log: Log): Checkpoints {
  database.pragma('wal_autocheckpoint = 0');
  const measure = database.prepare<[], { log: number; checkpointed: number }>('pragma wal_checkpoint(NOOP)');
  let running: Promise<void> | undefined;

  async function run(): Promise<void> {
    const { log: written = 0, checkpointed = 0 } = measure.get() ?? {};
    const waiting = written - checkpointed;
    if (waiting > INLINE_PAGES)
      await outsideErrand(() => inWorker(import.meta.url, checkpointFile)(database.name));
    else if (waiting > DUE_PAGES) database.pragma('wal_checkpoint(PASSIVE)');
  }

  return {
    runIfDue() {
      running ??= run()
        // What was committed is safe in the log, and the next write tries again.
        .catch((err: unknown) => log.warn({ err }, 'checkpoint failed'))
        .finally(() => {
          running = undefined;
        });
    },
    finish: async () => running,
  };
}
