import type { FastifyRequest } from 'fastify';
import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';
import type { Sender } from '../../../contract/chat.ts';
import { type Day, dayIn } from '../../../contract/days.ts';
import { randomToken, sha256 } from '../../platform/access/secrets.ts';
import { ifPossible } from '../../platform/database/if-possible.ts';
import { HOUR } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findCaller, memberOf } from '../accounts/sessions.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { createEventBuffer } from './buffer.ts';
import type { VisitorEvent } from './events.ts';
import { claimSalt, selectSalt } from './salts.queries.ts';

export type { VisitorEvent };

type Incoming = Pick<FastifyRequest, 'headers' | 'ip'>;

export interface Counter {
  /** Only a visitor is counted: not a bot, nor the site's own owner and colleagues while they are signed in. */
  senderOf(request: Incoming, site: Site): Promise<Sender>;
  /** The id that the browser sent, or a hash that changes daily if it sent none or the site allows none. */
  visitorId(request: Incoming, site: Site, sent?: string | null): Promise<string>;
  /** Accepts an event, to be written within a second. False if too many are waiting for the database. */
  count(site: Site, event: VisitorEvent, at?: number): boolean;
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
    async fetchMethod(day) {
      const offered = randomToken();
      return (
        (await selectSalt(deps.db, day)) ??
        (await ifPossible(deps, claimSalt(deps.db, day, offered))) ??
        offered
      );
    },
  });

  return {
    async senderOf({ headers }, site) {
      if (bots.memo(headers['user-agent'] ?? '')) return 'bot';
      const caller = headers.cookie && (await findCaller(deps, headers.cookie));
      return caller && memberOf(caller, site.scope.siteId) ? 'test' : 'visitor';
    },
    async visitorId(request, site, sent) {
      if (sent && site.settings.storeInBrowser) return sent;
      const salt = await salts.forceFetch(dayIn(site.settings.timeZone, Date.now()));
      const hash = sha256([salt, site.scope.siteId, request.ip, request.headers['user-agent']].join('\n'));
      return `daily-${hash.slice(0, 16)}`;
    },
    count: ({ scope, settings: { timeZone } }, event, at = Date.now()) =>
      buffer.add(scope, { event, at, day: dayIn(timeZone, at), timeZone }),
    flush: buffer.flush,
    stop: buffer.stop,
  };
}
