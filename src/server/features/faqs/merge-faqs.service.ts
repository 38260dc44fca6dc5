import type { Faq, FaqMerge } from '../../../contract/faqs.ts';
import { type Lists, planHandovers } from '../../../contract/merging.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { changeSite } from '../sites/sites.service.ts';
import { reviseFaqs } from './edit-faqs.service.ts';
import { faqEvent } from './events.ts';
import { binFaqs, restoreFaqs } from './faq-bin.service.ts';
import { findFaqs } from './faqs.service.ts';
import { deleteMerges, insertMerges, type MergeRow, selectMergesOf } from './merges.queries.ts';
import { findRows } from './rows.ts';

function takeOver(kept: Faq, merged: Faq[], rows: MergeRow[]): Lists {
  const handovers = planHandovers(kept, merged);
  for (const { faq, given } of handovers)
    rows.push({ faq_id: faq.id, kept_id: kept.id, given: JSON.stringify(given) });
  const grown = (list: keyof Lists): string[] => [
    ...kept[list],
    ...handovers.flatMap(({ given }) => given[list]),
  ];
  return { tags: grown('tags'), alternates: grown('alternates') };
}

/** Each kept FAQ takes over the others' keywords and questions, and they go to the bin. All or nothing. */
export function mergeFaqs(deps: Deps, scope: SiteScope, groups: FaqMerge[]): Promise<void> {
  const mergeIds = groups.flatMap((group) => group.mergeIds);
  const byKeepId = new Map(groups.map((group) => [group.keepId, group.mergeIds]));
  if (new Set([...byKeepId.keys(), ...mergeIds]).size < groups.length + mergeIds.length)
    throw new AppError('bad_input', 'An FAQ can be part of only one merge at a time.');

  return changeSite(deps, scope, async (deps) => {
    const merged = new Map((await findFaqs(deps, scope, mergeIds)).map((faq) => [faq.id, faq]));
    const rows: MergeRow[] = [];
    await binFaqs(deps, scope, mergeIds);
    const keptFaqs = await reviseFaqs(deps, scope, [...byKeepId.keys()], 'merged', (kept) =>
      takeOver(kept, byKeepId.get(kept.id)?.flatMap((id) => merged.get(id) ?? []) ?? [], rows),
    );
    for await (const batch of inBatches(rows)) await insertMerges(deps.db, scope, batch);
    const grown = keptFaqs.filter(({ id }) => byKeepId.get(id)?.length);
    await recordEvents(
      deps,
      scope,
      grown.map((faq) => faqEvent('faq.merged', faq)),
    );
  });
}

/** What each FAQ holds from these merges, also where the kept one was merged in turn and passed it on. */
async function traceGifts({ db }: Deps, scope: SiteScope, merges: MergeRow[]): Promise<Map<number, Lists[]>> {
  const held = new Map<number, Lists[]>();
  let gifts = merges.map((row) => ({ holderId: row.kept_id, lists: JSON.parse(row.given) as Lists }));
  while (gifts.length > 0) {
    const holderIds = [...new Set(gifts.map(({ holderId }) => holderId))];
    const later = await mapInBatches(holderIds, (batch) => selectMergesOf(db, scope, batch));
    const laterById = new Map(later.map((row) => [row.faq_id, row]));
    gifts = gifts.flatMap(({ holderId, lists }) => {
      held.set(holderId, [...(held.get(holderId) ?? []), lists]);
      const merge = laterById.get(holderId);
      if (!merge) return [];
      const given: Lists = JSON.parse(merge.given);
      const passedOn = (list: keyof Lists): string[] =>
        lists[list].filter((entry) => given[list].includes(entry));
      return {
        holderId: merge.kept_id,
        lists: { tags: passedOn('tags'), alternates: passedOn('alternates') },
      };
    });
  }
  return held;
}

/** Takes FAQs out of the bin. One that was merged gets back its clicks and links, and what others had from it. */
export function restoreAndUnmerge(deps: Deps, scope: SiteScope, ids: number[]): Promise<void> {
  return changeSite(deps, scope, async (deps) => {
    await restoreFaqs(deps, scope, ids);
    const undone = await mapInBatches(ids, (batch) => deleteMerges(deps.db, scope, batch));
    const held = await traceGifts(deps, scope, undone);
    const giveBack = (holder: Faq): Lists => {
      const own = (list: keyof Lists): string[] =>
        holder[list].filter((entry) => !held.get(holder.id)?.some((lists) => lists[list].includes(entry)));
      return { tags: own('tags'), alternates: own('alternates') };
    };

    const holders = await findRows(deps.db, scope, [...held.keys()]);
    for (const shelf of ['live', 'binned'] as const) {
      const holderIds = holders.filter((row) => row.shelf === shelf).map((row) => row.id);
      await reviseFaqs(deps, scope, holderIds, 'restored', giveBack, shelf);
    }
  });
}
