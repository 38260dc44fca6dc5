import { AsyncLocalStorage } from 'node:async_hooks';

/** Work for a site's owner, as opposed to its visitors. Threads and models give it a turn of its own. */
export interface Errand {
  /** Whether somebody is waiting for a reply, or it runs in the background. */
  kind: 'request' | 'job';
  siteId: string;
  signal?: AbortSignal;
}

// Not a parameter, because it would pass through the whole engine, and one call that forgot it would hold up visitors.
const errands = new AsyncLocalStorage<Errand | undefined>();
let open = 0;

/** Undefined in work for visitors. */
export function currentErrand(): Errand | undefined {
  return errands.getStore();
}

export async function runErrand<T>(errand: Errand, work: () => T): Promise<Awaited<T>> {
  open++;
  try {
    return await errands.run(errand, work);
  } finally {
    // Before Node 24, following errands slows every promise and request of the process.
    if (--open === 0) errands.disable();
  }
}

/** For work that others share: it must neither wait in the line of whoever set it off, nor be cancelled with them. */
export function outsideErrand<T>(work: () => T): T {
  return currentErrand() ? errands.run(undefined, work) : work();
}
