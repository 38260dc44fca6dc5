import { setImmediate } from 'node:timers/promises';
import { inWorker } from './pool.ts';

/** Reading this much takes some milliseconds, and some tens where it is all figures. */
const INLINE_CHARS = 4_000;

/** As `inWorker`, but runs `task` in place where the texts that it is going to read are short. */
export function inWorkerIfLarge<Args extends unknown[], Result>(
  moduleUrl: string,
  task: (...args: Args) => Result,
  texts: (string | null)[],
): (...args: Args) => Promise<Result> {
  const size = texts.reduce((sum, text) => sum + (text?.length ?? 0), 0);
  if (size > INLINE_CHARS) return inWorker(moduleUrl, task);
  return async (...args) => {
    // A thousand short texts in a row stall the server as one long one would.
    await setImmediate();
    return task(...args);
  };
}
