import type { Insertable, Selectable, Updateable } from 'kysely';
import type { SiteScope } from '../access/scope.ts';
import type { Database, Tables } from '../database/schema.ts';

export type JobRow = Selectable<Tables['jobs']>;
const ACTIVE = ['queued', 'running'] as const;

export async function insertJob(db: Database, job: Insertable<Tables['jobs']>): Promise<void> {
  await db.insertInto('jobs').values(job).execute();
}

/**
 * Finds a twin that has not started, makes it due by `dueAt` at the latest, and locks it so that it cannot start
 * before the caller commits.
 */
export async function holdQueuedJob(
  db: Database,
  scope: SiteScope,
  name: string,
  payload: string,
  dueAt: number,
): Promise<string | undefined> {
  const row = await db
    .updateTable('jobs')
    .set((eb) => ({
      due_at: eb
        .case()
        .when('due_at', '>', dueAt)
        .then(eb.cast<number>(eb.val(dueAt), 'bigint'))
        .else(eb.ref('due_at'))
        .end(),
    }))
    .where('page_id', '=', scope.siteId)
    .where('name', '=', name)
    .where('state', '=', 'queued')
    .where('payload', '=', payload)
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

export function selectJob(db: Database, scope: SiteScope, id: string): Promise<JobRow | undefined> {
  return db
    .selectFrom('jobs')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .executeTakeFirst();
}

export function selectActiveJobs(db: Database, scope: SiteScope): Promise<JobRow[]> {
  return db
    .selectFrom('jobs')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('state', 'in', ACTIVE)
    .orderBy('created_at')
    .execute();
}

export function selectLatestJob(db: Database, scope: SiteScope, name: string): Promise<JobRow | undefined> {
  return db
    .selectFrom('jobs')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('name', '=', name)
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function markDismissed(db: Database, scope: SiteScope, id: string): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ dismissed: 1 })
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .where('state', 'not in', ACTIVE)
    .execute();
}

export async function markCancelled(db: Database, scope: SiteScope, id: string): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ state: 'cancelled', lease: null })
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .where('state', 'in', ACTIVE)
    .execute();
}

/** Jobs that are due or whose lease has run out. A site runs one job of a name at a time. */
export function selectDueJobs(db: Database, skipNames: string[], limit: number): Promise<JobRow[]> {
  const now = Date.now();
  return db
    .selectFrom('jobs')
    .selectAll()
    .where('state', 'in', ACTIVE)
    .where('due_at', '<=', now)
    .$if(skipNames.length > 0, (query) => query.where('name', 'not in', skipNames))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('jobs as other')
            .select('other.id')
            .whereRef('other.page_id', '=', 'jobs.page_id')
            .whereRef('other.name', '=', 'jobs.name')
            .where('other.state', '=', 'running')
            .where('other.due_at', '>', now),
        ),
      ),
    )
    .orderBy('created_at')
    .orderBy('id')
    .limit(limit)
    .execute();
}

/** False if another process was quicker. */
export async function takeLease(db: Database, job: JobRow, lease: string, until: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('jobs')
    .set({ state: 'running', lease, due_at: until, attempts: job.attempts + 1 })
    .where('id', '=', job.id)
    .where('state', 'in', ACTIVE)
    .where('due_at', '=', job.due_at)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** False if the lease is no longer this one, and then nothing changes. */
export async function updateLeased(
  db: Database,
  id: string,
  lease: string,
  change: Updateable<Tables['jobs']>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('jobs')
    .set(change)
    .where('id', '=', id)
    .where('lease', '=', lease)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function deleteEndedJobs(db: Database, dueBefore: number): Promise<void> {
  await db.deleteFrom('jobs').where('state', 'not in', ACTIVE).where('due_at', '<', dueBefore).execute();
}
