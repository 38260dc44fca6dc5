import { isDeepStrictEqual } from 'node:util';
import { type Faq, type FaqEdit, keywords } from '../../../contract/faqs.ts';
import { answerAddress } from '../../../contract/site-addresses.ts';
import { uniqueFlags } from '../../engine/facts/faq-text.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { bit, type Shelf } from '../../platform/database/schema.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type NewEvent, recordEvents } from '../../platform/events/record.ts';
import { parseInput } from '../../platform/http/validation.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSiteBase } from '../sites/address.service.ts';
import { changeSite, countText, getSite } from '../sites/sites.service.ts';
import { prepareAnswers } from './answers.service.ts';
import { eventsOfRevising } from './events.ts';
import { flagsAfterEdit } from './fact-check.service.ts';
import { type FaqRow, updateFaqs } from './faqs.queries.ts';
import { findFaqs } from './faqs.service.ts';
import { type Action, listRevisions, recordRevisions } from './history.service.ts';
import { getRows, toFaq, toRow } from './rows.ts';
import { refuseUnknownSections } from './sections/sections.service.ts';
import { claimSlugs, refusePastRedirectLimit, retireSlug } from './slugs.ts';
import { withTrueSources } from './sources.service.ts';
import { readTimes, timingNow } from './timing.ts';
import { refuseWriter } from './writers.ts';

export type FaqContent = Omit<Faq, 'id' | 'order' | 'revision' | 'proposal' | 'url' | 'updatedAt' | 'timing'>;

/** An empty slug is made anew. So is that of a draft that nobody can have linked to, when its question changes. */
async function slugAfterEdit(
  deps: Deps,
  scope: SiteScope,
  row: FaqRow,
  { id, question, slug }: Faq,
): Promise<string> {
  const kept = slug === row.slug;
  if (kept && (row.slug_fixed || question === row.question)) return slug;
  const claimed = (await claimSlugs(deps, scope, [{ id, question, slug: kept ? null : slug }])).get(
    id,
  ) as string;
  if (claimed !== row.slug) await retireSlug(deps, scope, row);
  return claimed;
}

/**
 * Changes FAQs, all or nothing, and gives them as they then are. `change` gives the fields to replace; an answer
 * among them must have been through `prepareAnswers`. An FAQ that stays the same keeps its revision. A flag goes
 * with the fact that it doubts.
 */
export function reviseFaqs(
  deps: Deps,
  scope: SiteScope,
  ids: number[],
  action: Action,
  change: (faq: Faq) => Partial<FaqContent>,
  shelf: Shelf = 'live',
): Promise<Faq[]> {
  return changeSite(deps, scope, async (deps, version) => {
    const base = await getSiteBase(deps, scope);
    const faqs: Faq[] = [];
    const revised: Faq[] = [];
    const replaced: FaqRow[] = [];
    const events: NewEvent[] = [];
    let growth = 0;
    let redirects = false;
    for await (const batch of inBatches(await getRows(deps.db, scope, shelf, ids), 25)) {
      for (const row of batch) {
        const before = toFaq(row, base);
        const given = Object.entries(change(before)).filter(([, value]) => value !== undefined);
        const faq: Faq = { ...before, ...Object.fromEntries(given) };
        const slugChosen = faq.slug !== '' && faq.slug !== before.slug;
        faq.slug = await slugAfterEdit(deps, scope, row, faq);
        faq.flags = await flagsAfterEdit(before, faq);
        faqs.push(faq);
        if (isDeepStrictEqual(faq, before)) continue;
        faq.revision++;
        faq.url = answerAddress(base, faq.slug);
        faq.timing = timingNow(faq);
        if (faq.question !== before.question || faq.answer !== before.answer)
          faq.updatedAt = new Date().toISOString();
        const fixed = row.slug_fixed === 1 || slugChosen || faq.status === 'published';
        const written = { ...toRow(faq, version), slug_fixed: bit(fixed) };
        redirects ||= row.slug_fixed === 1 && faq.slug !== before.slug;
        // In the bin, the time of the last change says when the FAQ was deleted.
        const stays = shelf === 'binned' && { shelf, updated_at: row.updated_at };
        await updateFaqs(deps.db, scope, [faq.id], { ...written, ...stays });
        growth += written.size - row.size;
        revised.push(faq);
        replaced.push(row);
        events.push(...eventsOfRevising(before, faq, action));
      }
    }
    await refuseWriter(deps, scope, 'change', replaced);
    await refuseWriter(deps, scope, 'publish', revised);
    await refuseUnknownSections(deps, scope, revised);
    if (redirects) await refusePastRedirectLimit(deps, scope);
    await countText(deps, scope, growth);
    await recordRevisions(deps, scope, revised, action);
    await recordEvents(deps, scope, events);
    return faqs;
  });
}

export function refuseOldRevision(faq: Faq, revision: number | undefined): void {
  if (revision !== undefined && revision !== faq.revision) {
    throw new AppError(
      'conflict',
      'This FAQ was changed somewhere else since you opened it. Nothing was overwritten.',
    );
  }
}

/** Fields left out keep their values. Several edits of one FAQ apply in their order. */
export async function editFaqs(
  deps: Deps,
  scope: SiteScope,
  edits: (FaqEdit & { id: number })[],
): Promise<Faq[]> {
  const sourced = await findFaqs(
    deps,
    scope,
    edits.flatMap(({ id, sources }) => (sources ? id : [])),
  );
  const held = new Map(sourced.map((faq) => [faq.id, faq.sources]));
  // Sending an FAQ back as it was read changes no source, so there is nothing to refuse.
  const changes = edits.map(({ sources, ...edit }): FaqEdit & { id: number } =>
    !sources || isDeepStrictEqual(sources, held.get(edit.id)) ? edit : { ...edit, sources },
  );
  const byId = new Map(edits.map(({ id }): [number, FaqEdit[]] => [id, []]));
  for (const edit of await prepareAnswers(deps, scope, await withTrueSources(deps, scope, changes)))
    byId.get(edit.id)?.push(edit);

  const { timeZone } = (await getSite(deps, scope)).settings;
  return reviseFaqs(deps, scope, [...byId.keys()], 'edited', (faq) => {
    const own = byId.get(faq.id) ?? [];
    for (const { revision } of own) refuseOldRevision(faq, revision);
    const edit: FaqEdit = Object.assign({}, ...own);
    const { question, answer, tags, status, alternates, sources, flags, sectionId, pinned } = edit;
    const place = { slug: edit.slug === null ? '' : edit.slug, sectionId, pinned };
    return {
      question,
      answer,
      tags,
      status,
      alternates,
      sources,
      flags,
      ...place,
      ...readTimes(timeZone, edit),
    };
  });
}

export function setStatus(
  deps: Deps,
  scope: SiteScope,
  ids: number[],
  status: Faq['status'],
): Promise<Faq[]> {
  return reviseFaqs(deps, scope, ids, status === 'published' ? 'published' : 'unpublished', () => ({
    status,
  }));
}

export function retagFaqs(
  deps: Deps,
  scope: SiteScope,
  { ids, add = [], remove = [] }: { ids: number[]; add?: string[]; remove?: string[] },
): Promise<Faq[]> {
  return reviseFaqs(deps, scope, ids, 'edited', (faq) => ({
    tags: parseInput(keywords, [...faq.tags.filter((tag) => !remove.includes(tag)), ...add]),
  }));
}

/**
 * Brings back an earlier wording as a new revision, with the doubts that have been raised about it since. Whether
 * the FAQ is published does not change, nor do its sources, which follow their cards.
 */
export async function restoreRevision(
  deps: Deps,
  scope: SiteScope,
  id: number,
  revision: number,
): Promise<Faq[]> {
  const since = (await listRevisions(deps, scope, id)).filter((entry) => entry.revision >= revision);
  const earlier = since.find((entry) => entry.revision === revision);
  if (!earlier) throw new AppError('not_found', 'This FAQ has no such version.');
  const { question, answer, tags, alternates } = earlier.faq;
  const flags = uniqueFlags(since.flatMap((entry) => entry.faq.flags));
  return reviseFaqs(deps, scope, [id], 'restored', () => ({ question, answer, tags, alternates, flags }));
}
