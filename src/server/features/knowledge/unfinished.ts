import type { Deps } from '../../platform/deps.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { grantScope } from '../../platform/scope.ts';
import { selectPageIdsToCheck, selectPageIdsToSummarize } from './unfinished.queries.ts';

/** Nobody watches the jobs that follow a card's change, so nobody would start one again that failed or was cancelled. */
export async function queueUnfinished(deps: Deps): Promise<void> {
  for (const pageId of await selectPageIdsToSummarize(deps.db))
    await queueJob(deps, grantScope(pageId, null), 'summarize-cards', {});
  for (const pageId of await selectPageIdsToCheck(deps.db))
    await queueJob(deps, grantScope(pageId, null), 'check-stale', {});
}
