import { pictureIdOf, picturePathsIn } from '../../../contract/pictures.ts';
import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { describeSiteTables, selectInBatches } from '../../platform/database/any-table.queries.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { inBatches } from '../../platform/time/batches.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import {
  deleteEndedHolds,
  deleteHolds,
  selectSitesWithImages,
  selectUnheldImageIds,
} from './image-holds.queries.ts';
import { deleteImage } from './images.queries.ts';
import { getSite, holdSite } from './sites.service.ts';

/** Every other table is searched, so that a new one keeps its pictures without being named here. */
const SHOW_NO_PICTURES = [
  'archive_parts',
  'daily_counts',
  'daily_visitors',
  'events',
  'faq_votes',
  'images',
  'imports',
  'request_keys',
  'vectors',
];

function idsIn(text: string): string[] {
  return picturePathsIn(text).flatMap((path) => pictureIdOf(path) ?? []);
}

/** For texts that are gone for good. Their pictures follow at once, unless something else shows them. */
export async function releaseImages(deps: Deps, scope: SiteScope, texts: string[]): Promise<void> {
  const ids = texts.flatMap(idsIn);
  for await (const batch of inBatches(ids)) await deleteHolds(deps.db, scope, batch);
  if (ids.length > 0) await queueJob(deps, scope, 'remove-unused-images', {});
}

async function findUnused({ db }: Deps, scope: SiteScope, settings: object): Promise<Set<string>> {
  const unused = new Set(await selectUnheldImageIds(db, scope));
  for (const id of idsIn(JSON.stringify(settings))) unused.delete(id);
  for (const table of await describeSiteTables()) {
    if (SHOW_NO_PICTURES.includes(table.name)) continue;
    for await (const rows of selectInBatches(db, table, scope)) {
      for (const value of rows.flatMap(Object.values))
        if (typeof value === 'string') for (const id of idsIn(value)) unused.delete(id);
      if (unused.size === 0) return unused;
    }
  }
  return unused;
}

/** Removes the pictures that no text, earlier version or setting shows, and that no open form may still hold. */
export async function removeUnusedImages(deps: Deps, scope: SiteScope): Promise<void> {
  const { version, settings } = await getSite(deps, scope);
  const unused = await findUnused(deps, scope, settings);
  if (unused.size === 0) return;
  await holdSite(deps, scope, async (deps) => {
    // The search took no lock, so a save may have taken one of them up meanwhile.
    if ((await getSite(deps, scope)).version !== version)
      return void (await queueJob(deps, scope, 'remove-unused-images', {}, MINUTE));
    const ids = (await selectUnheldImageIds(deps.db, scope)).filter((id) => unused.has(id));
    for await (const batch of inBatches(ids, 5))
      for (const id of batch) await deleteImage(deps.db, scope, id);
  });
}

/** Gives hourly work, which looks only at sites where a picture can have fallen out of use since its last round. */
export function watchUnusedImages(deps: Deps): () => Promise<void> {
  let seen = new Map<string, number>();
  return async () => {
    for (const id of await deleteEndedHolds(deps.db)) seen.delete(id);
    const sites = await selectSitesWithImages(deps.db);
    for (const { id, version } of sites)
      if (seen.get(id) !== version) await removeUnusedImages(deps, grantScope(id, null));
    seen = new Map(sites.map(({ id, version }) => [id, version]));
  };
}
