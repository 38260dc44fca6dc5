import { setImmediate } from 'node:timers/promises';
import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import { DAY } from '../../platform/time.ts';
import { findPage } from '../pages/pages.service.ts';
import {
  deleteMissedSearches,
  type MissedSearch,
  selectMissedSearches,
  selectPagesWithMissedSearches,
} from './missed-searches.queries.ts';

/** The latest searches that found nothing, once for each visitor and query. */
export function listMissedSearches({ db }: Deps, scope: PageScope, limit: number): Promise<MissedSearch[]> {
  return selectMissedSearches(db, scope, limit);
}

/** Like a chat, a missed search ties a visitor to their words, so it is kept no longer than chats are. */
export async function forgetOldSearches(deps: Deps): Promise<void> {
  for (const pageId of await selectPagesWithMissedSearches(deps.db)) {
    const page = await findPage(deps, pageId);
    if (!page) continue;
    const before = Date.now() - page.settings.chatRetentionDays * DAY;
    do await setImmediate();
    while (await deleteMissedSearches(deps.db, page.scope, before, 2000));
  }
}
