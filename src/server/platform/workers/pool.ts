import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { AppError, errorCode, errorMessage } from '../errors/errors.ts';
import { MINUTE, SECOND } from '../time/durations.ts';
import type { WorkerReply, WorkerTask } from './worker-entry.ts';

const TIME_LIMIT = 2 * MINUTE;
let pool: Piscina<WorkerTask, WorkerReply> | undefined;

function openPool(): Piscina<WorkerTask, WorkerReply> {
  return new Piscina({
    filename: import.meta.url.replace(/pool(?=\.\w+$)/, 'worker-entry'),
    minThreads: 0,
    maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)),
    maxQueue: 200,
    idleTimeout: 20 * SECOND,
    resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 8 },
  });
}

function explain(error: unknown): unknown {
  if (
    errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ||
    (error instanceof Error && error.name === 'AbortError')
  ) {
    return new AppError(
      'past_limit',
      'This is too large or too complex to read. Please split it into smaller parts.',
    );
  }
  if (errorMessage(error).includes('queue is at limit')) {
    return new AppError('unavailable', 'Askwell is busy right now. Please try again in a moment.', 5);
  }
  return error;
}

type Task = (...args: never[]) => unknown;
type InWorker<Of extends Task> = (...args: Parameters<Of>) => Promise<Awaited<ReturnType<Of>>>;

async function run(task: WorkerTask): Promise<unknown> {
  pool ??= openPool();
  const reply = await pool
    .run(task, { signal: AbortSignal.timeout(TIME_LIMIT) })
    .catch((error: unknown) => Promise.reject(explain(error)));
  if ('refusal' in reply) throw new AppError(reply.refusal.code, reply.refusal.message);
  return reply.result;
}

/**
 * Gives a version of `task` that runs in a worker thread. `task` must be exported under its own name by the
 * module at `moduleUrl`; its arguments and result are copied between the threads.
 */
export function inWorker<Args extends unknown[], Result>(
  moduleUrl: string,
  task: (...args: Args) => Result,
): (...args: Args) => Promise<Awaited<Result>> {
  return (...args) => run({ moduleUrl, name: task.name, args }) as Promise<Awaited<Result>>;
}

/** Like `inWorker`, for a module too heavy to load into this thread as well. Import only its type. */
export function workerModule<Tasks extends Record<keyof Tasks, Task>>(
  moduleUrl: string,
): <Name extends keyof Tasks & string>(name: Name) => InWorker<Tasks[Name]> {
  return (name) =>
    (...args) =>
      run({ moduleUrl, name, args }) as ReturnType<InWorker<Tasks[typeof name]>>;
}
