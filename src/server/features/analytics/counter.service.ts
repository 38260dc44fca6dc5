import type { FastifyRequest } from 'fastify';
import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';
import { type Day, dayIn } from '../../../contract/days.ts';
import type { Deps } from '../../platform/deps.ts';
import { HOUR } from '../../platform/time.ts';
import { randomToken, sha256 } from '../../platform/tokens.ts';
import { findMember } from '../accounts/sessions.service.ts';
import type { Page } from '../pages/pages.service.ts';
import { createEventBuffer } from './buffer.ts';
import type { VisitorEvent } from './events.ts';
import { claimSalt } from './salts.queries.ts';

export type { VisitorEvent };

type Caller = Pick<FastifyRequest, 'headers' | 'ip'>;

export interface Counter {
  /** False for bots, and for the page's own owner and colleagues while they are signed in. */
  isCountable(request: Caller, page: Page): Promise<boolean>;
  /** The id that the browser sent, or a hash that changes daily if it sent none or the page allows none. */
  visitorId(request: Caller, page: Page, sent?: string | null): Promise<string>;
  /** Accepts an event, to be written within a second. False if too many are waiting for the database. */
  count(page: Page, event: VisitorEvent, at?: number): boolean;
  /** Writes what this process has accepted so far. */
  flush(): Promise<void>;
  stop(): Promise<void>;
}

export function createCounter(deps: Deps): Counter {
  const buffer = createEventBuffer(deps);
  const bots = new LRUCache<string, boolean>({ max: 1000, memoMethod: (agent) => isbot(agent) });
  const salts = new LRUCache<Day, string>({
    max: 3,
    ttl: HOUR,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (day) => claimSalt(deps.db, day, randomToken()),
  });

  return {
    async isCountable({ headers }, page) {
      if (bots.memo(headers['user-agent'] ?? '')) return false;
      return !headers.cookie || (await findMember(deps, headers.cookie))?.publicId !== page.scope.pageId;
    },
    async visitorId(request, page, sent) {
      if (sent && page.settings.storeInBrowser) return sent;
      const salt = await salts.forceFetch(dayIn(page.settings.timeZone, Date.now()));
      const hash = sha256([salt, page.scope.pageId, request.ip, request.headers['user-agent']].join('\n'));
      return `daily-${hash.slice(0, 16)}`;
    },
    count: (page, event, at = Date.now()) =>
      buffer.add(page.scope, { event, at, day: dayIn(page.settings.timeZone, at) }),
    flush: buffer.flush,
    stop: buffer.stop,
  };
}
