import type { ImportReport, LatestImport } from '../../../contract/moving.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { restoreRevision } from '../faqs/edit-faqs.service.ts';
import { binFaqs, purgeFaqs } from '../faqs/faq-bin.service.ts';
import { findFaqs, streamFaqs } from '../faqs/faqs.service.ts';
import { isRewordedSince } from '../faqs/history.service.ts';
import { discardProposal, withProposals } from '../faqs/proposals.service.ts';
import { deleteSection } from '../faqs/sections/edit-sections.service.ts';
import { listSections } from '../faqs/sections/sections.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import { releaseImages } from '../sites/unused-images.service.ts';
import type { Changes } from './changes.ts';
import { deleteImport, deleteOrigins, replaceOrigins, selectImport } from './imports.queries.ts';
import { hashOfWording } from './origins.ts';
import { undoSite } from './own-archive/site.ts';
import { deleteRedirects } from './redirects/redirects.queries.ts';

export async function getLatestImport(deps: Deps, scope: SiteScope): Promise<LatestImport> {
  const row = await selectImport(deps.db, scope);
  if (!row) return { report: null, readyIds: [] };
  const report: ImportReport = JSON.parse(row.report);
  const ids = report.articles.flatMap(
    ({ outcome, withheld, faqId }) => (outcome === 'added' && !withheld && faqId) || [],
  );
  const readyIds = await mapInBatches(ids, async (batch) =>
    (await findFaqs(deps, scope, batch)).filter(({ status }) => status === 'draft').map(({ id }) => id),
  );
  return { report, readyIds };
}

/** Those that somebody has worked on since go to the bin. The others go for good, which frees their addresses. */
async function removeAdded(deps: Deps, scope: SiteScope, ids: number[]): Promise<number> {
  let kept = 0;
  for await (const batch of inBatches(ids)) {
    const faqs = await withProposals(deps, scope, await findFaqs(deps, scope, batch));
    const untouched: number[] = [];
    for (const faq of faqs) {
      const isOnlyPublished =
        faq.revision === 2 && faq.status === 'published' && !(await isRewordedSince(deps, scope, faq, 1));
      if (!faq.proposal && (faq.revision === 1 || isOnlyPublished)) untouched.push(faq.id);
    }
    await binFaqs(
      deps,
      scope,
      faqs.map(({ id }) => id),
    );
    await purgeFaqs(deps, scope, untouched);
    kept += faqs.length - untouched.length;
  }
  return kept;
}

/** A proposal that was approved is taken back too, unless the FAQ has been edited since. */
async function withdrawProposals(deps: Deps, scope: SiteScope, proposed: Changes['proposed']): Promise<void> {
  for await (const batch of inBatches(proposed, 25)) {
    for (const { id, revision, wording } of batch) {
      const [faq] = await withProposals(deps, scope, await findFaqs(deps, scope, [id]));
      if (faq?.proposal && hashOfWording(faq.proposal) === wording)
        await discardProposal(deps, scope, id, {});
      else if (faq && hashOfWording(faq) === wording) await restoreRevision(deps, scope, id, revision);
    }
  }
}

async function removeEmptySections(deps: Deps, scope: SiteScope, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const inUse = new Set<string | null>();
  for await (const faqs of await streamFaqs(deps, scope))
    for (const { sectionId } of faqs) inUse.add(sectionId);
  for (const { id, parentId } of (await listSections(deps, scope)).reverse()) {
    if (ids.includes(id) && !inUse.has(id)) await deleteSection(deps, scope, id);
    else inUse.add(parentId);
  }
}

/** Takes back the latest import, all or nothing. Gives the words that say so. */
export function undoImport(deps: Deps, scope: SiteScope, id: string): Promise<string> {
  return changeSite(deps, scope, async (deps) => {
    const { db } = deps;
    const row = await selectImport(db, scope, id);
    if (!row) throw new AppError('not_found', 'There is no such import. It may have been undone.');
    if ((await selectImport(db, scope))?.id !== id)
      throw new AppError('conflict', 'There has been another import since. Please undo that one first.');
    const changes: Changes = JSON.parse(row.changes);
    const { name, at }: ImportReport = JSON.parse(row.report);

    await withdrawProposals(deps, scope, changes.proposed);
    const kept = await removeAdded(deps, scope, changes.addedIds);
    if (changes.site) await undoSite(deps, scope, changes.site, at);
    await removeEmptySections(deps, scope, changes.sectionIds);
    for await (const keys of inBatches(changes.redirectKeys)) await deleteRedirects(db, scope, keys);
    for await (const ids of inBatches(changes.tracedIds)) await deleteOrigins(db, scope, ids);
    for await (const origins of inBatches(changes.formerOrigins)) await replaceOrigins(db, scope, origins);
    await releaseImages(deps, scope, changes.pictures);
    await deleteImport(db, scope, id);
    await recordEvents(deps, scope, [{ type: 'import.undone', label: name }]);
    const edited = kept === 1 ? 'One article that was edited is' : `${kept} articles that were edited are`;
    return `The import was undone.${kept > 0 ? ` ${edited} in the bin.` : ''}`;
  });
}
