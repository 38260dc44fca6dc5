import { AppError } from '../errors/errors.ts';

/** Runs `work` once the site has a place. It leaves the line if the signal aborts. */
export type Places = <T>(siteId: string, work: () => Promise<T>, signal?: AbortSignal) => Promise<T>;

const MOST_WAITING_A_SITE = 200;

/** Sites take turns at `count` places, and none holds them all. */
export function createPlaces(count: number): Places {
  // In the order of their turns.
  const lines = new Map<string, Set<() => void>>();
  const holders: string[] = [];

  function admitNext(): void {
    if (holders.length === count) return;
    const heldBy = (siteId: string): number => holders.filter((holder) => holder === siteId).length;
    const [siteId] = [...lines.keys()].sort((a, b) => heldBy(a) - heldBy(b));
    if (siteId === undefined || heldBy(siteId) === count - 1) return;
    const [admit, ...others] = lines.get(siteId) ?? [];
    lines.delete(siteId);
    if (others.length > 0) lines.set(siteId, new Set(others));
    holders.push(siteId);
    admit?.();
  }

  function waitForPlace(siteId: string, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    const line = lines.get(siteId) ?? new Set();
    if (line.size >= MOST_WAITING_A_SITE)
      throw new AppError('unavailable', 'Askwell is busy right now. Please try again in a moment.', 5);
    return new Promise((resolve, reject) => {
      function admit(): void {
        signal?.removeEventListener('abort', leave);
        resolve();
      }
      function leave(): void {
        lines.get(siteId)?.delete(admit);
        if (lines.get(siteId)?.size === 0) lines.delete(siteId);
        reject(signal?.reason);
      }
      signal?.addEventListener('abort', leave);
      lines.set(siteId, line.add(admit));
      admitNext();
    });
  }

  return async (siteId, work, signal) => {
    await waitForPlace(siteId, signal);
    try {
      return await work();
    } finally {
      holders.splice(holders.indexOf(siteId), 1);
      admitNext();
    }
  };
}
