import { randomId } from '../access/secrets.ts';
import { SECOND } from '../time/durations.ts';
import { repeat } from '../time/repeat.ts';
import type { Deps } from '../wiring/deps.ts';
import type { JobHandlers, JobName, JobRun } from './job.ts';
import { selectDueJobs, takeLease } from './jobs.queries.ts';
import { LEASE_MS, type RunningJob, runJob } from './run-job.ts';

// Each name has slots of its own, so that a slow model never holds up a mail.
const SLOTS_PER_NAME = 3;

/** Takes due jobs and runs them, until the returned function is called. */
export function startJobRunner(deps: Deps, handlers: Partial<JobHandlers>): () => Promise<void> {
  const running = new Set<RunningJob>();

  function runningAs(name: string): RunningJob[] {
    return [...running].filter((job) => job.row.name === name);
  }

  async function takeDueJobs(): Promise<void> {
    const full = Object.keys(handlers).filter((name) => runningAs(name).length >= SLOTS_PER_NAME);
    const due = await selectDueJobs(deps.db, full, 20);
    // Only a site's first of each name: a process that loses the race for it must not start the second beside it.
    const firsts = due.filter(
      (row) => row === due.find(({ name, page_id }) => name === row.name && page_id === row.page_id),
    );
    for (const row of firsts) {
      // A replica of a newer version may queue jobs that this one does not know.
      const handler = handlers[row.name as JobName] as ((run: JobRun) => Promise<unknown>) | undefined;
      const peers = runningAs(row.name);
      if (!handler || peers.length >= SLOTS_PER_NAME || peers.some((job) => job.row.page_id === row.page_id))
        continue;

      const lease = randomId();
      if (!(await takeLease(deps.db, row, lease, Date.now() + LEASE_MS))) continue;
      const job = runJob(deps, row, lease, handler);
      running.add(job);
      void job.ended.then(() => {
        running.delete(job);
        return loop.runSoon();
      });
    }
  }

  const loop = repeat(deps.log, 'looking for jobs', SECOND, async () => {
    for (const job of running) await job.renew();
    await takeDueJobs();
  });
  deps.signals.on('jobsChanged', loop.runSoon);

  return async () => {
    deps.signals.off('jobsChanged', loop.runSoon);
    await loop.stop();
    await Promise.all([...running].map((job) => job.handBack()));
  };
}
