import { grantScope } from '../../platform/access/scope.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { selectSiteIdsToCheck, selectSiteIdsToSummarize } from './unfinished.queries.ts';

/** Nobody watches the jobs that follow a card's change, so nobody would start one again that failed or was cancelled. */
export async function queueUnfinished(deps: Deps): Promise<void> {
  for (const siteId of await selectSiteIdsToSummarize(deps.db))
    await queueJob(deps, grantScope(siteId, null), 'summarize-cards', {});
  for (const siteId of await selectSiteIdsToCheck(deps.db))
    await queueJob(deps, grantScope(siteId, null), 'check-stale', {});
}
