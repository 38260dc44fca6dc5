import { setImmediate } from 'node:timers/promises';

/** Shares one thread between visitors' questions and slow work, which steps aside for them. */
export interface Turns {
  first<T>(work: () => Promise<T>): Promise<T>;
  /** Slow work calls this every few milliseconds. */
  giveWay(): Promise<void>;
}

export function createTurns(): Turns {
  let urgent: Promise<unknown> = Promise.resolve();
  return {
    first(work) {
      const result = urgent.then(work);
      urgent = result.catch(() => {});
      return result;
    },
    async giveWay() {
      await setImmediate();
      // Only for those who are waiting now, so that slow work goes on under any load.
      await urgent;
    },
  };
}
