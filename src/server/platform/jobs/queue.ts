import type { Job } from '../../../contract/jobs.ts';
import type { SiteScope } from '../access/scope.ts';
import { randomId } from '../access/secrets.ts';
import { AppError } from '../errors/errors.ts';
import { noteWrite } from '../repeats/note-write.ts';
import { type Deps, inTransaction } from '../wiring/deps.ts';
import type { JobName, JobPayloads } from './job.ts';
import {
  holdQueuedJob,
  insertJob,
  type JobRow,
  markCancelled,
  markDismissed,
  selectActiveJobs,
  selectJob,
  selectLatestJob,
} from './jobs.queries.ts';

function present({ id, name, state, done, total, result, error }: JobRow): Job {
  return {
    id,
    name,
    state,
    done,
    total,
    result: result === null ? undefined : JSON.parse(result),
    error: error ?? undefined,
  };
}

/** Gives the job's id. If the same job is already waiting, that one serves. */
export function queueJob<Name extends JobName>(
  deps: Deps,
  scope: SiteScope,
  name: Name,
  payload: JobPayloads[Name],
  delayMs = 0,
): Promise<string> {
  const json = JSON.stringify(payload);
  const now = Date.now();
  return inTransaction(deps, async (deps) => {
    await noteWrite(deps, scope);
    const waiting = await holdQueuedJob(deps.db, scope, name, json, now + delayMs);
    if (waiting) return waiting;

    const id = randomId();
    await insertJob(deps.db, {
      id,
      page_id: scope.siteId,
      user_id: scope.userId,
      token_name: scope.tokenName,
      name,
      payload: json,
      state: 'queued',
      due_at: now + delayMs,
      created_at: now,
    });
    deps.afterCommit(() => deps.signals.emit('jobsChanged'));
    return id;
  });
}

export async function getJob({ db }: Deps, scope: SiteScope, id: string): Promise<Job> {
  const row = await selectJob(db, scope, id);
  if (!row) throw new AppError('not_found', 'There is no such job.');
  return present(row);
}

export async function listActiveJobs({ db }: Deps, scope: SiteScope): Promise<Job[]> {
  return (await selectActiveJobs(db, scope)).map(present);
}

/** The newest job of this name, so that an owner who was away learns how it ended. */
export async function findLatestJob({ db }: Deps, scope: SiteScope, name: string): Promise<Job | null> {
  const row = await selectLatestJob(db, scope, name);
  return row && !row.dismissed ? present(row) : null;
}

/** A job that is still under way cannot be dismissed: its end is yet to be told. */
export async function dismissJob(deps: Deps, scope: SiteScope, id: string): Promise<Job> {
  await markDismissed(deps.db, scope, id);
  return getJob(deps, scope, id);
}

/** What the job has already written stays. */
export async function cancelJob(deps: Deps, scope: SiteScope, id: string): Promise<Job> {
  await markCancelled(deps.db, scope, id);
  deps.afterCommit(() => deps.signals.emit('jobsChanged'));
  return getJob(deps, scope, id);
}
