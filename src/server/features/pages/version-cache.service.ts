import { LRUCache } from 'lru-cache';
import type { Page } from './pages.service.ts';

export type VersionCache<Value> = (page: Page, key: string, load: () => Promise<Value>) => Promise<Value>;

/** Remembers what was derived from a page until its version rises. Requests that miss together share one load. */
export function createVersionCache<Value>(
  maxBytes: number,
  sizeOf: (value: Value) => number,
): VersionCache<Value> {
  const entries = new LRUCache<string, { version: number; value: Promise<Value> }>({ maxSize: maxBytes });
  const ENTRY_BYTES = 500;

  return (page, key, load) => {
    const name = `${page.scope.pageId}/${key}`;
    const known = entries.get(name);
    if (known && known.version >= page.version) return known.value;

    const entry = { version: page.version, value: load() };
    entries.set(name, entry, { size: ENTRY_BYTES });
    entry.value.then(
      // A copy, because the cache takes no new size for the same object.
      (value) =>
        entries.peek(name) === entry &&
        entries.set(name, { ...entry }, { size: ENTRY_BYTES + sizeOf(value) }),
      () => entries.peek(name) === entry && entries.delete(name),
    );
    return entry.value;
  };
}
