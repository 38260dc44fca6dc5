import { LRUCache } from 'lru-cache';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findSite, noSuchSite, type Site } from './sites.service.ts';

/** Looks sites up for visitors' requests, mostly without asking the database. */
export interface SiteDirectory {
  find(publicId: string): Promise<Site | undefined>;
  /** Like `find`, but an unknown id is a 404. */
  get(publicId: string): Promise<Site>;
  /** The site, if it is known without waiting. */
  peek(publicId: string): Site | undefined;
}

interface Entry {
  lookup: Promise<Site | undefined>;
  /** Set once the lookup has found it. */
  site?: Site;
  freshUntil: number;
}

/** How long another replica's change may go unnoticed. */
export const FRESH_MS = SECOND;

function isFresh(entry: Entry): boolean {
  return entry.freshUntil > performance.now();
}

export function createSiteDirectory(deps: Deps): SiteDirectory {
  const entries = new LRUCache<string, Entry>({ max: 10_000 });
  deps.signals.on('siteChanged', (siteId) => {
    const entry = entries.peek(siteId);
    if (entry) entry.freshUntil = 0;
  });

  function find(publicId: string): Promise<Site | undefined> {
    const known = entries.get(publicId);
    if (known && isFresh(known)) return known.lookup;
    const entry: Entry = {
      freshUntil: performance.now() + FRESH_MS,
      lookup: findSite(deps, publicId)
        // While the database is away, visitors get the site as it was last seen.
        .catch(async (error: unknown) => (await known?.lookup) ?? Promise.reject(error))
        .then((site) => {
          entry.site = site;
          return site;
        }),
    };
    entries.set(publicId, entry);
    return entry.lookup;
  }

  return {
    find,
    get: async (publicId) => (await find(publicId)) ?? Promise.reject(noSuchSite()),
    peek(publicId) {
      const known = entries.peek(publicId);
      return known && isFresh(known) ? known.site : undefined;
    },
  };
}
