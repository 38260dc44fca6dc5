import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { type NewEvent, recordEvents } from '../../platform/events/record.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSiteBase } from '../sites/address.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import { eventsOfTurning } from './events.ts';
import { selectDueFaqIds, selectSitesWithDueFaqs, updateFaqs } from './faqs.queries.ts';
import { findRows, toFaq, toRow } from './rows.ts';
import { timingNow } from './timing.ts';

/** The owner's words don't change, so the revision stays, and a form that is open somewhere can still be saved. */
function turnFaqs(deps: Deps, scope: SiteScope): Promise<void> {
  return changeSite(deps, scope, async (deps, version) => {
    const base = await getSiteBase(deps, scope);
    const events: NewEvent[] = [];
    for await (const ids of inBatches(await selectDueFaqIds(deps.db, scope, Date.now()), 50)) {
      for (const row of await findRows(deps.db, scope, ids)) {
        const before = toFaq(row, base);
        const faq = { ...before, timing: timingNow(before) };
        const { timing, turns_at } = toRow(faq, version);
        await updateFaqs(deps.db, scope, [faq.id], { timing, turns_at, version });
        if (row.shelf === 'live') events.push(...eventsOfTurning(before, faq));
      }
    }
    await recordEvents(deps, scope, events);
  });
}

/**
 * Shows the FAQs whose time has come, and withdraws those whose time is over. What is due is read from the FAQs
 * themselves, under the site's lock, so there is no queued job to cancel or lose, and of several replicas one acts.
 */
export async function turnDueFaqs(deps: Deps): Promise<void> {
  const failures: unknown[] = [];
  for (const siteId of await selectSitesWithDueFaqs(deps.db, Date.now()))
    await turnFaqs(deps, grantScope(siteId, null)).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
