import type { Faq } from '../../../contract/faqs.ts';
import { asAskwell, type SiteScope } from '../../platform/access/scope.ts';
import { type NewEvent, recordEvents } from '../../platform/events/record.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSiteBase } from '../sites/address.service.ts';
import { changeSite, countText } from '../sites/sites.service.ts';
import { faqEvent } from './events.ts';
import { selectFaqIds, updateFaqs } from './faqs.queries.ts';
import { isStale } from './faqs.service.ts';
import { amendRevision } from './history.service.ts';
import { findRows, toFaq, toRow } from './rows.ts';

/** FAQs in the bin too, since they may come back. */
export async function findKeptFaqs(deps: Deps, scope: SiteScope, ids: number[]): Promise<Faq[]> {
  const base = await getSiteBase(deps, scope);
  return mapInBatches(ids, async (batch) =>
    (await findRows(deps.db, scope, batch))
      .filter((row) => row.shelf !== 'purged')
      .map((row) => toFaq(row, base)),
  );
}

export async function listStaleFaqIds({ db }: Deps, scope: SiteScope): Promise<number[]> {
  return selectFaqIds(db, scope, { stale: true });
}

/**
 * Replaces what Askwell notes on FAQs. The owner's words don't change, so the revision stays, and a form that is
 * open somewhere can still be saved.
 */
export function annotateFaqs(
  deps: Deps,
  scope: SiteScope,
  notes: Pick<Faq, 'id' | 'flags' | 'sources'>[],
): Promise<void> {
  return changeSite(deps, scope, async (deps, version) => {
    const base = await getSiteBase(deps, scope);
    const events: NewEvent[] = [];
    let growth = 0;
    for await (const batch of inBatches(notes, 50)) {
      for (const { id, flags, sources } of batch) {
        const [row] = await findRows(deps.db, scope, [id]);
        if (!row || row.shelf === 'purged') continue;
        const before = toFaq(row, base);
        const faq = { ...before, flags, sources };
        if (row.shelf === 'live' && isStale(faq) && !isStale(before)) events.push(faqEvent('faq.stale', faq));
        const noted = toRow(faq, version);
        await updateFaqs(deps.db, scope, [id], {
          flags: noted.flags,
          sources: noted.sources,
          size: noted.size,
          version,
        });
        await amendRevision(deps, scope, faq);
        growth += noted.size - row.size;
      }
    }
    await countText(deps, scope, growth);
    await recordEvents(deps, asAskwell(scope), events);
  });
}
