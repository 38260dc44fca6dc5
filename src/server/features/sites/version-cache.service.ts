import { LRUCache } from 'lru-cache';
import type { Site } from './sites.service.ts';

export interface VersionCache<Value> {
  /** Requests that miss together share one load. */
  get(site: Site, key: string, load: () => Promise<Value>): Promise<Value>;
  /** The value, if it is known without waiting. */
  peek(site: Site, key: string): Value | undefined;
}

interface Entry<Value> {
  version: number;
  loading: Promise<Value>;
  value?: Value;
}

const ENTRY_BYTES = 500;

/** Remembers what was derived from a site until its version rises. */
export function createVersionCache<Value>(
  maxBytes: number,
  sizeOf: (value: Value) => number,
): VersionCache<Value> {
  const entries = new LRUCache<string, Entry<Value>>({ maxSize: maxBytes });
  const nameOf = (site: Site, key: string): string => `${site.scope.siteId}/${key}`;

  function current(site: Site, key: string): Entry<Value> | undefined {
    const known = entries.get(nameOf(site, key));
    return known && known.version >= site.version ? known : undefined;
  }

  function remember(name: string, entry: Entry<Value>): Promise<Value> {
    entries.set(name, entry, { size: ENTRY_BYTES });
    entry.loading.then(
      (value) => {
        // A value too large for the cache would be loaded again for every request, and it is the dearest to load.
        // Counted as half of it, at most two such values are held.
        const size = Math.min(ENTRY_BYTES + sizeOf(value), maxBytes / 2);
        if (entries.peek(name) === entry) entries.set(name, { ...entry, value }, { size });
      },
      () => entries.peek(name) === entry && entries.delete(name),
    );
    return entry.loading;
  }

  return {
    get: (site, key, load) =>
      current(site, key)?.loading ?? remember(nameOf(site, key), { version: site.version, loading: load() }),
    peek: (site, key) => current(site, key)?.value,
  };
}
