import type { EventEmitter } from 'node:events';
import type { Config } from '../../config.ts';
import type { Database } from '../database/schema.ts';
import type { GuardedFetch } from '../fetch/guarded-fetch.ts';
import type { SendMail } from '../mail/mailer.ts';
import type { Log } from '../process/log.ts';

/** Lets this process act on its own writes at once. Other replicas notice them by polling. */
export type Signals = EventEmitter<{
  siteChanged: [siteId: string];
  domainChanged: [domain: string];
  jobsChanged: [];
}>;

/** The outside world, as services receive it. */
export interface Deps {
  config: Config;
  db: Database;
  log: Log;
  fetch: GuardedFetch;
  /** Undefined where mail is not set up. */
  sendMail: SendMail | undefined;
  signals: Signals;
  /** Runs the action once the surrounding transaction has committed, or at once outside of one. */
  afterCommit(action: () => void): void;
}

/**
 * Runs `work` in a transaction, joining the caller's if there is one. Name its parameter `deps` too: that
 * hides the outer handle, which would hang SQLite.
 */
export async function inTransaction<T>(deps: Deps, work: (deps: Deps) => Promise<T>): Promise<T> {
  if (deps.db.isTransaction) return work(deps);
  const actions: (() => void)[] = [];
  const result = await deps.db
    .transaction()
    .execute((db) => work({ ...deps, db, afterCommit: (action) => actions.push(action) }));
  for (const action of actions) action();
  return result;
}
