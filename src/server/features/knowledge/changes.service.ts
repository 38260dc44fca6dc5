import type { CardVersions } from '../../engine/stale/card-change.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { deleteChange, insertChange, selectChange, selectChangedCardIds } from './changes.queries.ts';

/** Inside the transaction that changes, deletes or restores a card. `before` is empty if it was deleted. */
export async function recordChange(
  deps: Deps,
  scope: SiteScope,
  cardId: string,
  before: string,
): Promise<void> {
  await insertChange(deps.db, scope, cardId, before);
  await queueJob(deps, scope, 'check-stale', {});
}

export function listUncheckedCardIds({ db }: Deps, scope: SiteScope): Promise<string[]> {
  return selectChangedCardIds(db, scope);
}

/** The card as it was when the FAQs were last checked against it, and as it is. */
export async function findChange(
  { db }: Deps,
  scope: SiteScope,
  id: string,
): Promise<CardVersions | undefined> {
  const row = await selectChange(db, scope, id);
  return row && { id, title: row.title, before: row.before, after: row.shelf === 'live' ? row.detail : '' };
}

/** Inside `changePage`: records that the FAQs have been checked against this text of the card. */
export async function markChecked(deps: Deps, scope: SiteScope, { id, after }: CardVersions): Promise<void> {
  const latest = await findChange(deps, scope, id);
  await deleteChange(deps.db, scope, id);
  if (latest && latest.after !== after) await recordChange(deps, scope, id, after);
}
