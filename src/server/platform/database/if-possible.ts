import { setImmediate } from 'node:timers/promises';
import { isDiskFull } from '../errors/explain-error.ts';
import type { Deps } from '../wiring/deps.ts';

/**
 * For a write that a visitor's reply can do without. Undefined where the disk is full, or where SQLite's one writer is
 * busy with an owner's long transaction: the write then follows that, and nobody waits for it.
 */
export async function ifPossible<T>({ config, log }: Deps, write: Promise<T>): Promise<T | undefined> {
  let isAwaited = true;
  const settled = write.catch((err: unknown) => {
    if (isAwaited && !isDiskFull(err)) throw err;
    log.warn({ err }, "a visitor's request was answered, but not stored");
    return undefined;
  });
  if (config.databaseUrl) return settled;
  // SQLite runs within this turn of the event loop unless the write has to wait.
  const result = await Promise.race([settled, setImmediate(undefined)]);
  isAwaited = false;
  return result;
}
