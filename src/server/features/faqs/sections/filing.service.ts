import type { SiteScope } from '../../../platform/access/scope.ts';
import { recordEvents } from '../../../platform/events/record.ts';
import { inBatches } from '../../../platform/time/batches.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { changeSite } from '../../sites/sites.service.ts';
import { faqEvent } from '../events.ts';
import { selectFaqIds, updateFaqs, updateSectionOfAll } from '../faqs.queries.ts';
import { getRows } from '../rows.ts';
import { refuseWriter } from '../writers.ts';
import { refuseUnknownSections } from './sections.service.ts';

/** Puts FAQs into a section, or into none. As with a new place in the list, their revisions stay. */
export function fileFaqs(
  deps: Deps,
  scope: SiteScope,
  ids: number[],
  sectionId: string | null,
): Promise<void> {
  return changeSite(deps, scope, async (deps, version) => {
    await refuseUnknownSections(deps, scope, [{ sectionId }]);
    for await (const batch of inBatches(ids)) {
      const moved = (await getRows(deps.db, scope, 'live', batch)).filter(
        (row) => row.section_id !== sectionId,
      );
      if (moved.length === 0) continue;
      await refuseWriter(deps, scope, 'move', moved);
      await updateFaqs(
        deps.db,
        scope,
        moved.map((row) => row.id),
        { section_id: sectionId, version },
      );
      await recordEvents(
        deps,
        scope,
        moved.map((row) => faqEvent('faq.updated', row)),
      );
    }
  });
}

/** Moves all of a section's FAQs, those in the bin too. Gives the number of the others. */
export async function emptySection(
  deps: Deps,
  scope: SiteScope,
  from: string,
  to: string | null,
): Promise<number> {
  const ids = await selectFaqIds(deps.db, scope, { sectionId: from });
  await fileFaqs(deps, scope, ids, to);
  await updateSectionOfAll(deps.db, scope, from, to);
  return ids.length;
}
