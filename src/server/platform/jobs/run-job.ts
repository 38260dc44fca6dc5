import { setMaxListeners } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Updateable } from 'kysely';
import { storable } from '../../../contract/fields.ts';
import { grantScope } from '../access/scope.ts';
import type { Database, Tables } from '../database/schema.ts';
import { AppError } from '../errors/errors.ts';
import { explainError } from '../errors/explain-error.ts';
import { MINUTE, SECOND } from '../time/durations.ts';
import { type Deps, inTransaction } from '../wiring/deps.ts';
import { runErrand } from '../workers/errand.ts';
import type { JobRun } from './job.ts';
import { type JobRow, updateLeased } from './jobs.queries.ts';

export const LEASE_MS = 10 * SECOND;
const MAX_ATTEMPTS = 5;
/** The waits after each failure that may pass by itself, such as a mail server's. */
const RETRY_AFTER_MS = [5 * SECOND, 30 * SECOND, 5 * MINUTE, 30 * MINUTE];

type Change = Updateable<Tables['jobs']>;

export interface RunningJob {
  row: JobRow;
  ended: Promise<void>;
  /** Extends the lease, or aborts the run if it is gone. */
  renew(): Promise<void>;
  /** Aborts the run and leaves the job for the next process. */
  handBack(): Promise<void>;
}

/** Runs a job whose lease this process has just taken. */
export function runJob(
  deps: Deps,
  row: JobRow,
  lease: string,
  handler: (run: JobRun) => Promise<unknown>,
): RunningJob {
  const abort = new AbortController();
  // Each of its tasks that waits for a thread listens.
  setMaxListeners(0, abort.signal);
  let steps = row.total;
  const log = deps.log.child({ job: row.name, jobId: row.id });

  async function keepLease(db: Database, change: Change = {}): Promise<void> {
    if (!(await updateLeased(db, row.id, lease, { ...change, due_at: Date.now() + LEASE_MS }))) abort.abort();
  }

  const run: JobRun = {
    scope: grantScope(row.page_id, row.user_id, row.token_name),
    payload: JSON.parse(row.payload),
    signal: abort.signal,
    async progress(done, total, partial) {
      steps = total;
      await keepLease(deps.db, { done, total, result: JSON.stringify(partial) });
      await setImmediate();
      abort.signal.throwIfAborted();
    },
    write: (work) =>
      inTransaction(deps, async (deps) => {
        const result = await work(deps);
        // Last, so that locks are always taken in the order site, job.
        await keepLease(deps.db);
        abort.signal.throwIfAborted();
        return result;
      }),
  };

  async function outcome(): Promise<Change> {
    try {
      if (row.attempts >= MAX_ATTEMPTS) {
        throw new AppError(
          'internal',
          'This was interrupted several times and has been stopped. Please start it again.',
        );
      }
      // Waiting requests go between the write that queued the job and the job's first read.
      await setTimeout(0);
      const errand = { kind: 'job', siteId: row.page_id, signal: abort.signal } as const;
      const result = JSON.stringify(await runErrand(errand, () => handler(run)));
      return { state: 'done', result, done: steps };
    } catch (err) {
      if (abort.signal.aborted) return { state: 'queued', attempts: row.attempts };
      const failure = explainError(err);
      log[failure.code === 'internal' ? 'error' : 'warn']({ err }, 'job failed');
      const wait = failure.code === 'unavailable' && RETRY_AFTER_MS[row.attempts];
      if (wait) return { state: 'queued', due_at: Date.now() + wait };
      return { state: 'failed', error: storable(failure.message) };
    }
  }

  const ended = outcome()
    .then(async (change) => {
      await updateLeased(deps.db, row.id, lease, { lease: null, due_at: Date.now(), ...change });
    })
    .catch((err: unknown) => log.warn({ err }, 'job will run again when its lease ends'));

  return {
    row,
    ended,
    renew: () => keepLease(deps.db),
    handBack: () => {
      abort.abort();
      return ended;
    },
  };
}
