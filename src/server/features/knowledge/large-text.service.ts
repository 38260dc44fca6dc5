import { inWorker } from '../../platform/workers.ts';

/** Reading this much HTML takes some milliseconds, which is less than the way to a worker and back. */
const INLINE_CHARS = 8_000;

/** As `inWorker`, but runs `task` in place where the texts that it is going to read are short. */
export function inWorkerIfLarge<Args extends unknown[], Result>(
  moduleUrl: string,
  task: (...args: Args) => Result,
  texts: (string | null)[],
): (...args: Args) => Promise<Result> {
  const size = texts.reduce((sum, text) => sum + (text?.length ?? 0), 0);
  return size > INLINE_CHARS ? inWorker(moduleUrl, task) : async (...args) => task(...args);
}
