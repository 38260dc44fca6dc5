/** Runs one piece of work at a time. Sites take turns, so one with many visitors delays another by one piece. */
export interface FairQueue {
  /** Undefined, at once, where the site already has its share of the places. */
  run<T>(site: number, work: () => Promise<T>): Promise<T> | undefined;
}

/** About four seconds of the models' work. */
const PLACES = 16;

export function createFairQueue(): FairQueue {
  // In the order of their turns.
  const waiting = new Map<number, (() => Promise<void>)[]>();

  async function drain(): Promise<void> {
    for (const [site, pieces] of waiting) {
      await pieces[0]?.();
      pieces.shift();
      waiting.delete(site);
      if (pieces.length > 0) waiting.set(site, pieces);
    }
  }

  return {
    run(site, work) {
      const pieces = waiting.get(site) ?? [];
      const sites = waiting.size + Number(pieces.length === 0);
      if (pieces.length + 1 > PLACES / sites) return undefined;
      return new Promise((resolve, reject) => {
        pieces.push(() => work().then(resolve, reject));
        const isIdle = waiting.size === 0;
        waiting.set(site, pieces);
        if (isIdle) void drain();
      });
    },
  };
}
