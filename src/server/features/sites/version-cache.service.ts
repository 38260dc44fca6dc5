import { LRUCache } from 'lru-cache';
import type { Site } from './sites.service.ts';

export interface VersionCache<Value> {
  /** Requests that miss together share one load, which may build on the value that it replaces. */
  get(site: Site, key: string, load: (previous?: Value) => Promise<Value>): Promise<Value>;
  /** The value, if it is known without waiting. */
  peek(site: Site, key: string): Value | undefined;
}

interface Entry<Value> {
  version: number;
  loading: Promise<Value>;
  value?: Value;
}

const ENTRY_BYTES = 500;

/** Remembers what was derived from a site until its version rises, or the value says that it has expired. */
export function createVersionCache<Value>(
  maxBytes: number,
  sizeOf: (value: Value) => number,
  hasExpired: (value: Value) => boolean = () => false,
): VersionCache<Value> {
  const entries = new LRUCache<string, Entry<Value>>({ maxSize: maxBytes });
  const nameOf = (site: Site, key: string): string => `${site.scope.siteId}/${key}`;

  function current(site: Site, key: string): Entry<Value> | undefined {
    const known = entries.get(nameOf(site, key));
    if (!known || known.version < site.version) return undefined;
    return known.value !== undefined && hasExpired(known.value) ? undefined : known;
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
    get(site, key, load) {
      const name = nameOf(site, key);
      return (
        current(site, key)?.loading ??
        remember(name, { version: site.version, loading: load(entries.peek(name)?.value) })
      );
    },
    peek: (site, key) => current(site, key)?.value,
  };
}
