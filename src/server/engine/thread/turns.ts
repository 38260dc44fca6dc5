import { setImmediate } from 'node:timers/promises';
import type { Pause } from '../models/network.ts';
import { createFairQueue } from './fair-queue.ts';
import { createActivity, createLane, type Lane } from './lane.ts';

type Work<T> = (pause: Pause) => Promise<T>;

/** Shares one thread between four kinds of work. Each steps aside for those before it. */
export interface Turns {
  /** A visitor's search, which takes milliseconds and is never interrupted. */
  search<T>(work: () => Promise<T>): Promise<T>;
  /** A visitor's question at the models. Undefined, at once, where too many are waiting. */
  chat<T>(site: number, work: Work<T>): Promise<T> | undefined;
  /** Bringing an index up to date, which that site's visitors may be waiting for. */
  index: Lane;
  /** Work at the models for an owner. Without a site it is a visitor's, and waits for searches only. */
  models<T>(ownersSite: string | undefined, work: Work<T>): Promise<T>;
}

/** After so long slow work gets one turn anyway, so that it goes on under any load. */
const PATIENCE_MS = { index: 10, owners: 100 };

export function createTurns(): Turns {
  const [visitors, allButOwners] = [createActivity(), createActivity()];
  const chats = createFairQueue();
  const indexing = createLane(() => visitors.untilIdle(PATIENCE_MS.index));
  const owners = createLane(() => allButOwners.untilIdle(PATIENCE_MS.owners));
  let searches: Promise<unknown> = Promise.resolve();

  const forVisitor = <T>(work: () => Promise<T>): Promise<T> =>
    allButOwners.during(() => visitors.during(work));

  async function afterSearches(): Promise<void> {
    await setImmediate();
    // Only for those who are waiting now.
    await searches;
  }

  return {
    search(work) {
      const result = forVisitor(() => searches.then(work));
      searches = result.catch(() => {});
      return result;
    },
    chat: (site, work) => chats.run(site, () => forVisitor(() => work(afterSearches))),
    index: (site, work) => allButOwners.during(() => indexing(site, work)),
    models: (site, work) => (site === undefined ? forVisitor(() => work(afterSearches)) : owners(site, work)),
  };
}
