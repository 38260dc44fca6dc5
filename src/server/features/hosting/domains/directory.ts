import { LRUCache } from 'lru-cache';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { FRESH_MS } from '../../sites/directory.service.ts';
import { selectSiteIdAt } from './domains.queries.ts';

/** Gives the id of the site that has this domain, mostly without asking the database. */
export type SiteAt = (domain: string) => Promise<string | undefined>;

export function createDomainDirectory({ db, signals }: Deps): SiteAt {
  const known = new LRUCache<string, { siteId: string | undefined }>({
    max: 10_000,
    ttl: FRESH_MS,
    fetchMethod: async (domain) => ({ siteId: await selectSiteIdAt(db, domain) }),
    // While the database is away, a domain leads where it last did.
    allowStaleOnFetchRejection: true,
    // A request that waits for an entry must outlive that entry's removal.
    ignoreFetchAbort: true,
  });
  signals.on('domainChanged', (domain) => known.delete(domain));
  // Without an entry the database has failed, and the request must not be taken for one to the dashboard.
  return async (domain) =>
    ((await known.fetch(domain)) ?? { siteId: await selectSiteIdAt(db, domain) }).siteId;
}
