import { setImmediate } from 'node:timers/promises';
import type { SiteScope } from '../../platform/access/scope.ts';
import { errorCode } from '../../platform/errors/errors.ts';
import { SECOND } from '../../platform/time/durations.ts';
import { repeat } from '../../platform/time/repeat.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Dated } from './events.ts';
import { storeEvents } from './store.ts';

export const BUFFER_EVENTS = 100_000;
/** Visitors' rows lie scattered over their table, so a few large transactions write less than many small ones. */
const BATCH_EVENTS = 20_000;
const INTERVAL = 0.8 * SECOND;

/** PostgreSQL's classes for bad data, broken constraints and exceeded limits, and SQLite's like. */
const REFUSED_DATA = /^(?:22|23|54|SQLITE_(?:CONSTRAINT|TOOBIG|MISMATCH))/;

export interface EventBuffer {
  /** False if the buffer is full. */
  add(scope: SiteScope, event: Dated): boolean;
  /** Resolves when everything added so far has been written, or the database has failed to take it. */
  flush(): Promise<void>;
  stop(): Promise<void>;
}

/** Holds events until they are written in batches. While the database is away, they wait here. */
export function createEventBuffer(deps: Deps): EventBuffer {
  const queues = new Map<string, { scope: SiteScope; events: Dated[] }>();
  let size = 0;
  let overflow = 0;

  /** Writes the first `count` events and takes them off the queue. Halving finds one that can't be stored. */
  async function write(scope: SiteScope, events: Dated[], count: number): Promise<void> {
    await setImmediate();
    try {
      await storeEvents(deps, scope, events.slice(0, count));
    } catch (err) {
      if (!REFUSED_DATA.test(errorCode(err))) throw err;
      if (count > 1) {
        await write(scope, events, Math.ceil(count / 2));
        return write(scope, events, Math.floor(count / 2));
      }
      deps.log.error({ code: errorCode(err), page: scope.siteId }, 'dropped an event that cannot be stored');
    }
    events.splice(0, count);
    size -= count;
  }

  const writing = repeat(deps.log, 'writing counts', INTERVAL, async () => {
    for (const { scope, events } of [...queues.values()]) {
      for (let left = events.length; left > 0; left -= BATCH_EVENTS)
        await write(scope, events, Math.min(left, BATCH_EVENTS));
      if (events.length === 0) queues.delete(scope.siteId);
    }
    if (overflow > 0) deps.log.warn({ events: overflow }, 'refused events while the buffer was full');
    overflow = 0;
  });

  return {
    add(scope, event) {
      if (size >= BUFFER_EVENTS) {
        overflow++;
        return false;
      }
      const queue = queues.get(scope.siteId);
      if (queue) queue.events.push(event);
      else queues.set(scope.siteId, { scope, events: [event] });
      if (++size % BATCH_EVENTS === 0) void writing.runSoon();
      return true;
    },
    flush: writing.runSoon,
    async stop() {
      await writing.runSoon();
      await writing.stop();
      if (size > 0) deps.log.error({ events: size }, 'stopped with events that could not be written');
    },
  };
}
