import type { Caller } from '../access/caller.ts';
import type { SiteScope } from '../access/scope.ts';
import { AppError } from '../errors/errors.ts';
import type { Deps } from '../wiring/deps.ts';
import { type Attempt, markWritten } from './request-keys.queries.ts';

/** The running requests that came with an `Idempotency-Key`. Each request has a caller and a scope of its own. */
export const attempts = new WeakMap<SiteScope | Caller, Attempt>();

/**
 * Records, inside a write's transaction, that the request behind it has changed something. So a repeat is not run
 * even if the process dies before the reply is stored. `changeSite`, `queueJob` and `recordEvents` all call it.
 */
export async function noteWrite({ db }: Deps, by: SiteScope | Caller): Promise<void> {
  const running = attempts.get(by);
  if (!running) return;
  const holder = await markWritten(db, running.id);
  // This request stalled for so long that a repeat took its place.
  if (holder !== undefined && holder !== running.attempt)
    throw new AppError('unavailable', 'This took too long, and a repeat of it has taken over.');
}
