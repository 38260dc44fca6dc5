import { LRUCache } from 'lru-cache';
import type { Deps } from '../../platform/deps.ts';
import { SECOND } from '../../platform/time.ts';
import { findPage, noSuchPage, type Page } from './pages.service.ts';

/** Looks pages up for visitors' requests, mostly without asking the database. */
export interface PageDirectory {
  find(publicId: string): Promise<Page | undefined>;
  /** Like `find`, but an unknown id is a 404. */
  get(publicId: string): Promise<Page>;
}

/** How long another replica's change may go unnoticed. */
const FRESH_MS = SECOND;

export function createPageDirectory(deps: Deps): PageDirectory {
  const entries = new LRUCache<string, { page: Promise<Page | undefined>; freshUntil: number }>({
    max: 10_000,
  });
  deps.signals.on('pageChanged', (pageId) => {
    const entry = entries.peek(pageId);
    if (entry) entry.freshUntil = 0;
  });

  function find(publicId: string): Promise<Page | undefined> {
    const known = entries.get(publicId);
    if (known && known.freshUntil > performance.now()) return known.page;
    // While the database is away, visitors get the page as it was last seen.
    const page = findPage(deps, publicId).catch(
      async (error: unknown) => (await known?.page) ?? Promise.reject(error),
    );
    entries.set(publicId, { page, freshUntil: performance.now() + FRESH_MS });
    return page;
  }

  return { find, get: async (publicId) => (await find(publicId)) ?? Promise.reject(noSuchPage()) };
}
