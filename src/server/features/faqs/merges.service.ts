import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { selectMerges } from './merges.queries.ts';

/**
 * For each FAQ that was merged into another, the one that stands for it now. Clicks and links follow this on
 * reading, so that a merge can be undone. It changes only together with the site's version.
 */
export async function listMerges({ db }: Deps, scope: SiteScope): Promise<Map<number, number>> {
  const merges = new Map((await selectMerges(db, scope)).map((row) => [row.faq_id, row.kept_id]));
  for (const [id, keptId] of merges) {
    let last = keptId;
    // Only a live FAQ takes others in, and a merged one is not live, so there is no circle.
    for (let next = merges.get(last); next; next = merges.get(last)) last = next;
    merges.set(id, last);
  }
  return merges;
}
