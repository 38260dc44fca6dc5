import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { AppError, errorCode } from '../errors/errors.ts';
import { MINUTE, SECOND } from '../time/durations.ts';
import { currentErrand } from './errand.ts';
import { createPlaces } from './places.ts';
import type { WorkerReply, WorkerTask } from './worker-entry.ts';

const THREADS = Math.min(4, Math.max(3, availableParallelism() - 1));
/** Only on Linux does a thread have a priority of its own. Elsewhere this would lower the whole server's. */
const BEHIND_OTHERS = process.platform === 'linux' ? 5 : 0;

type Lane = (task: WorkerTask, siteId?: string, cancelled?: AbortSignal) => Promise<WorkerReply>;

function createLane(timeLimitMs: number, niceIncrement = 0): Lane {
  const places = createPlaces(THREADS);
  let pool: Piscina<WorkerTask, WorkerReply> | undefined;

  async function run(task: WorkerTask, cancelled?: AbortSignal): Promise<WorkerReply> {
    cancelled?.throwIfAborted();
    pool ??= new Piscina({
      filename: import.meta.url.replace(/lanes(?=\.\w+$)/, 'worker-entry'),
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 20 * SECOND,
      niceIncrement,
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 8 },
    });
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, timeLimitMs);
    cancelled?.addEventListener('abort', end);
    try {
      return await pool.run(task, { signal: ending.signal });
    } catch (error) {
      cancelled?.throwIfAborted();
      if (!ending.signal.aborted && errorCode(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new AppError(
        'past_limit',
        'This is too large or too complex to read. Please split it into smaller parts.',
      );
    } finally {
      clearTimeout(timer);
      cancelled?.removeEventListener('abort', end);
    }
  }

  return (task, siteId = '', cancelled) => places(siteId, () => run(task, cancelled), cancelled);
}

const LANES = {
  visitor: createLane(2 * MINUTE),
  request: createLane(2 * MINUTE),
  // Its owner can cancel a job, and on a busy machine it comes last.
  job: createLane(15 * MINUTE, BEHIND_OTHERS),
};

/** Visitors, owners' requests and jobs each have threads of their own, which start when they are needed. */
export function runInLane(task: WorkerTask): Promise<WorkerReply> {
  const errand = currentErrand();
  return LANES[errand?.kind ?? 'visitor'](task, errand?.siteId, errand?.signal);
}
