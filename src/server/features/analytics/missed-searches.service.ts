import { setImmediate } from 'node:timers/promises';
import { asAskwell, type SiteScope } from '../../platform/access/scope.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { DAY, SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findSite } from '../sites/sites.service.ts';
import {
  deleteMissedSearches,
  type MissedSearch,
  selectMissedSearches,
  selectSitesWithMissedSearches,
} from './missed-searches.queries.ts';

/** Call it when a visitor went without an answer, in a search or a chat. */
export async function queueGapCheck(deps: Deps, scope: SiteScope): Promise<void> {
  await queueJob(deps, asAskwell(scope), 'note-gaps', {}, SECOND);
}

/** The latest searches that found nothing, once for each visitor and query. */
export function listMissedSearches({ db }: Deps, scope: SiteScope, limit: number): Promise<MissedSearch[]> {
  return selectMissedSearches(db, scope, limit);
}

/** Like a chat, a missed search ties a visitor to their words, so it is kept no longer than chats are. */
export async function forgetOldSearches(deps: Deps): Promise<void> {
  for (const siteId of await selectSitesWithMissedSearches(deps.db)) {
    const site = await findSite(deps, siteId);
    if (!site) continue;
    const before = Date.now() - site.settings.chatRetentionDays * DAY;
    do await setImmediate();
    while (await deleteMissedSearches(deps.db, site.scope, before, 2000));
  }
}
