import { setImmediate } from 'node:timers/promises';
import type { Pause } from '../models/network.ts';

/** Whether work is under way, which other work can wait out. */
export interface Activity {
  during<T>(work: () => Promise<T>): Promise<T>;
  /** Settles once there is none, or the time has passed. */
  untilIdle(patienceMs: number): Promise<void>;
}

/** Slow work, one step at a time. Sites take turns, whatever number of tasks each has. */
export type Lane = <T>(site: string | number, work: (pause: Pause) => Promise<T>) => Promise<T>;

/** Steps shorter than this go together: a turn has its own cost. */
const TURN_MS = 2;

export function createActivity(): Activity {
  let open = 0;
  const waiting = new Set<() => void>();
  return {
    async during(work) {
      open++;
      try {
        return await work();
      } finally {
        if (--open === 0) for (const wake of waiting) wake();
      }
    },
    async untilIdle(patienceMs) {
      if (open === 0) return;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(wake, patienceMs);
        function wake(): void {
          clearTimeout(timer);
          waiting.delete(wake);
          resolve();
        }
        waiting.add(wake);
      });
    },
  };
}

/** Each turn comes only after `ahead` has settled. */
export function createLane(ahead: () => Promise<void>): Lane {
  type Turn = (end: () => void) => void;
  // In the order of their turns.
  const lines = new Map<string | number, Turn[]>();

  async function giveTurns(): Promise<void> {
    for (const [site, turns] of lines) {
      // Lets the thread's messages in.
      await setImmediate();
      await ahead();
      await new Promise<void>((end) => turns.shift()?.(end));
      lines.delete(site);
      if (turns.length > 0) lines.set(site, turns);
    }
  }

  function nextTurn(site: string | number): Promise<() => void> {
    return new Promise((turn) => {
      const isIdle = lines.size === 0;
      const turns = lines.get(site) ?? [];
      turns.push(turn);
      lines.set(site, turns);
      if (isIdle) void giveTurns();
    });
  }

  return async (site, work) => {
    let endTurn = await nextTurn(site);
    let since = performance.now();
    try {
      return await work(async () => {
        if (performance.now() - since < TURN_MS) return;
        const next = nextTurn(site);
        endTurn();
        endTurn = await next;
        since = performance.now();
      });
    } finally {
      endTurn();
    }
  };
}
