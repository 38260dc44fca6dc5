import { LRUCache } from 'lru-cache';
import type { Deps } from '../../platform/deps.ts';
import { SECOND } from '../../platform/time.ts';
import { findPage, noSuchPage, type Page } from './pages.service.ts';

/** Looks pages up for visitors' requests, mostly without asking the database. */
export interface PageDirectory {
  find(publicId: string): Promise<Page | undefined>;
  /** Like `find`, but an unknown id is a 404. */
  get(publicId: string): Promise<Page>;
  /** The page, if it is known without waiting. */
  peek(publicId: string): Page | undefined;
}

interface Entry {
  lookup: Promise<Page | undefined>;
  /** Set once the lookup has found it. */
  page?: Page;
  freshUntil: number;
}

/** How long another replica's change may go unnoticed. */
const FRESH_MS = SECOND;

function isFresh(entry: Entry): boolean {
  return entry.freshUntil > performance.now();
}

export function createPageDirectory(deps: Deps): PageDirectory {
  const entries = new LRUCache<string, Entry>({ max: 10_000 });
  deps.signals.on('pageChanged', (pageId) => {
    const entry = entries.peek(pageId);
    if (entry) entry.freshUntil = 0;
  });

  function find(publicId: string): Promise<Page | undefined> {
    const known = entries.get(publicId);
    if (known && isFresh(known)) return known.lookup;
    const entry: Entry = {
      freshUntil: performance.now() + FRESH_MS,
      lookup: findPage(deps, publicId)
        // While the database is away, visitors get the page as it was last seen.
        .catch(async (error: unknown) => (await known?.lookup) ?? Promise.reject(error))
        .then((page) => {
          entry.page = page;
          return page;
        }),
    };
    entries.set(publicId, entry);
    return entry.lookup;
  }

  return {
    find,
    get: async (publicId) => (await find(publicId)) ?? Promise.reject(noSuchPage()),
    peek(publicId) {
      const known = entries.peek(publicId);
      return known && isFresh(known) ? known.page : undefined;
    },
  };
}
