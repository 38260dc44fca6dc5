import type { BinnedCard } from '../../../contract/bin.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Shelf } from '../../platform/database/schema.ts';
import { forgetLabels, recordEvents } from '../../platform/events/record.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { changeSite, countText } from '../sites/sites.service.ts';
import { releaseImages } from '../sites/unused-images.service.ts';
import {
  type CardHeadRow,
  type CardRow,
  measureCards,
  selectCardHeads,
  selectCards,
  updateCards,
} from './cards.queries.ts';
import { CARDS_AT_ONCE, noSuchCard } from './cards.service.ts';
import { recordChange } from './changes.service.ts';
import { refusePastCardLimit } from './save-cards.service.ts';

const ARRIVALS = { binned: 'card.deleted', live: 'card.restored', purged: 'card.purged' } as const;

function moveCards(
  deps: Deps,
  scope: SiteScope,
  ids: string[],
  from: Shelf,
  change: Partial<CardRow> & { shelf: Shelf },
  after?: (deps: Deps, moved: CardHeadRow[]) => Promise<void>,
): Promise<void> {
  return changeSite(deps, scope, async (deps, version) => {
    const wanted = new Set(ids);
    const rows = (await selectCardHeads(deps.db, scope, from)).filter((row) => wanted.has(row.id));
    if (rows.length < wanted.size) throw noSuchCard();
    if (rows.length === 0) return;
    await updateCards(deps.db, scope, [...wanted], { ...change, version, updated_at: Date.now() });
    await recordEvents(
      deps,
      scope,
      rows.map(({ id, title }) => ({ type: ARRIVALS[change.shelf], subject: id, label: title })),
    );
    await after?.(deps, rows);
  });
}

export function binCards(deps: Deps, scope: SiteScope, ids: string[]): Promise<void> {
  return moveCards(deps, scope, ids, 'live', { shelf: 'binned' }, async (deps) => {
    for await (const batch of inBatches([...new Set(ids)], CARDS_AT_ONCE)) {
      for (const { id, detail } of await selectCards(deps.db, scope, 'binned', batch))
        await recordChange(deps, scope, id, detail);
    }
  });
}

export function restoreCards(deps: Deps, scope: SiteScope, ids: string[]): Promise<void> {
  return moveCards(deps, scope, ids, 'binned', { shelf: 'live' }, async (deps, rows) => {
    refusePastCardLimit((await measureCards(deps.db, scope)).live);
    for await (const batch of inBatches(rows))
      for (const { id } of batch) await recordChange(deps, scope, id, '');
    if (rows.some((row) => row.summarizing)) await queueJob(deps, scope, 'summarize-cards', {});
  });
}

export function purgeCards(deps: Deps, scope: SiteScope, ids: string[]): Promise<void> {
  const emptied = { title: '', url: null, description: '', detail: '', hash: '', size: 0 };
  return changeSite(deps, scope, async (deps) => {
    for await (const batch of inBatches(ids, CARDS_AT_ONCE)) {
      const cards = await selectCards(deps.db, scope, 'binned', batch);
      await releaseImages(
        deps,
        scope,
        cards.map((card) => card.detail),
      );
    }
    await moveCards(deps, scope, ids, 'binned', { ...emptied, shelf: 'purged' }, async (deps, rows) => {
      await forgetLabels(deps, scope, ids);
      await countText(deps, scope, -rows.reduce((sum, row) => sum + row.size, 0));
    });
  });
}

export async function listBinnedCards({ db }: Deps, scope: SiteScope): Promise<BinnedCard[]> {
  const rows = await selectCardHeads(db, scope, 'binned');
  return rows
    .map((row) => ({ id: row.id, title: row.title, deletedAt: row.updated_at }))
    .sort((a, b) => b.deletedAt - a.deletedAt);
}
