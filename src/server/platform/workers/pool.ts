import { AppError } from '../errors/errors.ts';
import { runInLane } from './lanes.ts';
import type { WorkerTask } from './worker-entry.ts';

type Task = (...args: never[]) => unknown;
type InWorker<Of extends Task> = (...args: Parameters<Of>) => Promise<Awaited<ReturnType<Of>>>;

async function run(task: WorkerTask): Promise<unknown> {
  const reply = await runInLane(task);
  if ('refusal' in reply) throw new AppError(reply.refusal.code, reply.refusal.message);
  return reply.result;
}

/**
 * Gives a version of `task` that runs in a worker thread. `task` must be exported under its own name by the
 * module at `moduleUrl`; its arguments and result are copied between the threads. Within a job, it ends when the
 * job is cancelled.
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
