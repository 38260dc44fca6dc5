import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PARTIAL } from '../../engine/models/quantised.ts';
import { MINUTE } from '../../platform/time/durations.ts';

/** What has not been written to for this long belongs to a process that was killed. */
const ABANDONED_MS = 10 * MINUTE;

/** None for a file, or for what another process has just moved away. */
async function pathsIn(folder: string, recursive = false): Promise<string[]> {
  return (await readdir(folder, { recursive }).catch(() => [])).map((name) => join(folder, name));
}

async function removeIfAbandoned(partial: string): Promise<void> {
  const paths = [partial, ...(await pathsIn(partial, true))];
  const written = await Promise.all(paths.map(async (path) => (await stat(path)).mtimeMs));
  if (Date.now() - Math.max(...written) > ABANDONED_MS) await rm(partial, { recursive: true, force: true });
}

/** Removes half-written models and layers from the cache, also of models that are no longer in use. */
export async function removeAbandonedDownloads(cache: string): Promise<void> {
  for (const maker of await pathsIn(cache)) {
    for (const path of await pathsIn(maker)) {
      // Another process may finish its download meanwhile, and the cache may be read-only.
      if (path.slice(maker.length).includes(PARTIAL)) await removeIfAbandoned(path).catch(() => {});
    }
  }
}
