import type { BinnedFaq } from '../../../contract/bin.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Shelf } from '../../platform/database/schema.ts';
import { forgetLabels, recordEvents } from '../../platform/events/record.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { changeSite, countText } from '../sites/sites.service.ts';
import { releaseImages } from '../sites/unused-images.service.ts';
import { forgetTranslations } from '../translations/translations.service.ts';
import { refusePastFaqLimit } from './create-faqs.service.ts';
import { eventsOfMoving } from './events.ts';
import { type FaqRow, measureFaqs, selectBinnedFaqs, updateFaqs } from './faqs.queries.ts';
import { makeRoomFor } from './places.service.ts';
import { deleteProposals } from './proposals.queries.ts';
import { deleteRevisions } from './revisions.queries.ts';
import { getRows } from './rows.ts';
import { releaseSlugs } from './slugs.ts';
import { refuseWriter } from './writers.ts';

function moveFaqs(
  deps: Deps,
  scope: SiteScope,
  ids: number[],
  from: Shelf,
  change: Partial<FaqRow> & { shelf: Shelf },
  afterBatch?: (deps: Deps, moved: FaqRow[]) => Promise<void>,
): Promise<void> {
  return changeSite(deps, scope, async (deps, version) => {
    const moved = { ...change, version, updated_at: Date.now() };
    const rows = await getRows(deps.db, scope, from, ids);
    await refuseWriter(deps, scope, 'move', rows);
    await recordEvents(
      deps,
      scope,
      rows.flatMap((row) => eventsOfMoving(row, change.shelf)),
    );
    for await (const batch of inBatches(rows)) {
      await updateFaqs(
        deps.db,
        scope,
        batch.map((row) => row.id),
        moved,
      );
      await afterBatch?.(deps, batch);
    }
  });
}

export function binFaqs(deps: Deps, scope: SiteScope, ids: number[]): Promise<void> {
  return moveFaqs(deps, scope, ids, 'live', { shelf: 'binned' });
}

export function restoreFaqs(deps: Deps, scope: SiteScope, ids: number[]): Promise<void> {
  return changeSite(deps, scope, async (deps) => {
    await makeRoomFor(deps.db, scope, ids);
    await moveFaqs(deps, scope, ids, 'binned', { shelf: 'live' });
    refusePastFaqLimit((await measureFaqs(deps.db, scope)).live);
  });
}

export function purgeFaqs(deps: Deps, scope: SiteScope, ids: number[]): Promise<void> {
  const emptied = {
    question: '',
    answer: null,
    tags: '[]',
    alternates: '[]',
    sources: '[]',
    flags: '[]',
    size: 0,
    slug: null,
    section_id: null,
    turns_at: null,
  };
  return moveFaqs(deps, scope, ids, 'binned', { ...emptied, shelf: 'purged' }, async (deps, rows) => {
    const purgedIds = rows.map((row) => row.id);
    await deleteRevisions(deps.db, scope, purgedIds);
    await releaseSlugs(deps, scope, rows);
    await releaseImages(
      deps,
      scope,
      rows.map((row) => row.answer ?? ''),
    );
    await forgetTranslations(deps, scope, 'faq', purgedIds);
    await forgetLabels(deps, scope, purgedIds);
    const proposedBytes = await deleteProposals(deps.db, scope, purgedIds);
    await countText(deps, scope, -rows.reduce((sum, row) => sum + row.size, proposedBytes));
  });
}

export function listBinnedFaqs({ db }: Deps, scope: SiteScope): Promise<BinnedFaq[]> {
  return selectBinnedFaqs(db, scope);
}
