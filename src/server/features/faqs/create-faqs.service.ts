import { randomInt } from 'node:crypto';
import { FAQ_ID_RANGE, type Faq, type NewFaq } from '../../../contract/faqs.ts';
import { formatCount, LIMITS } from '../../../contract/limits.ts';
import { answerAddress } from '../../../contract/site-addresses.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { bit } from '../../platform/database/schema.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import { inBatches } from '../../platform/time/batches.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { getSiteBase } from '../sites/address.service.ts';
import { changeSite, countText, getSite } from '../sites/sites.service.ts';
import { type Prepared, prepareAnswers } from './answers.service.ts';
import { addCarried, prepareCarried } from './carried-translations.ts';
import { eventsOfAdding, eventsOfDoubting } from './events.ts';
import { flagsAs } from './fact-check.service.ts';
import { insertFaqs, measureFaqs } from './faqs.queries.ts';
import { type Action, recordRevisions } from './history.service.ts';
import { freePlacesAfter } from './places.queries.ts';
import { findRows, toRow } from './rows.ts';
import { ensureSections } from './sections/gather.service.ts';
import { listSections, refuseUnknownSections } from './sections/sections.service.ts';
import { claimSlugs } from './slugs.ts';
import { withTrueSources } from './sources.service.ts';
import { readTimes, timingNow } from './timing.ts';
import { refuseWriter } from './writers.ts';

export function refusePastFaqLimit(liveFaqs: number): void {
  if (liveFaqs > LIMITS.faqsPerSite) {
    throw new AppError('past_limit', `A page can have at most ${formatCount(LIMITS.faqsPerSite)} FAQs.`);
  }
}

/** Checks the ids that the caller chose, and gives unused ones for the other FAQs. */
export async function pickIds({ db }: Deps, scope: SiteScope, faqs: NewFaq[]): Promise<number[]> {
  const wanted = faqs.flatMap((faq) => faq.id ?? []);
  const taken = new Set((await findRows(db, scope, wanted)).map((row) => row.id));
  for (const id of wanted) {
    if (taken.has(id))
      throw new AppError('conflict', `The id ${id} belongs to another FAQ, present or deleted.`);
    taken.add(id);
  }

  const fresh = new Set<number>();
  while (fresh.size < faqs.length - wanted.length) {
    const tries = Array.from({ length: faqs.length - wanted.length - fresh.size }, () =>
      randomInt(FAQ_ID_RANGE.min, FAQ_ID_RANGE.max + 1),
    );
    for (const row of await findRows(db, scope, tries)) taken.add(row.id);
    for (const id of tries) if (!taken.has(id)) fresh.add(id);
  }
  return [...fresh];
}

/** Adds FAQs at the end of the list, all or nothing. */
export function addFaqs(
  deps: Deps,
  scope: SiteScope,
  inputs: Prepared<NewFaq>[],
  action: Action = 'created',
): Promise<Faq[]> {
  return changeSite(deps, scope, async (deps, version) => {
    const { live, lastPosition } = await measureFaqs(deps.db, scope);
    refusePastFaqLimit(live + inputs.length);
    await refuseUnknownSections(deps, scope, inputs);
    const paths = inputs.map(({ sectionId, sectionPath = [] }) => (sectionId ? [] : sectionPath));
    const filed = paths.flat().length > 0 ? (await ensureSections(deps, scope, paths)).ids : [];
    const freshIds = await pickIds(deps, scope, inputs);
    await freePlacesAfter(deps.db, scope, lastPosition);
    const named = inputs.map((input) => ({ ...input, id: input.id ?? (freshIds.pop() as number) }));
    const slugs = await claimSlugs(deps, scope, named);
    const chosen = new Set(inputs.map((input) => input.slug));
    const { timeZone } = (await getSite(deps, scope)).settings;
    const base = await getSiteBase(deps, scope);
    const updatedAt = new Date().toISOString();

    const faqs = named.map((input, index): Faq => {
      const slug = slugs.get(input.id) as string;
      const { publishAt = null, expiresAt = null } = readTimes(timeZone, input);
      const status = input.status ?? 'published';
      return {
        id: input.id,
        question: input.question,
        answer: input.answer ?? null,
        tags: input.tags ?? [],
        order: lastPosition + 1 + index,
        status,
        alternates: input.alternates ?? [],
        sources: input.sources ?? [],
        flags: flagsAs(status, input.flags ?? []),
        revision: 1,
        slug,
        url: answerAddress(base, slug),
        sectionId: input.sectionId ?? filed[index] ?? null,
        updatedAt,
        publishAt,
        expiresAt,
        timing: timingNow({ publishAt, expiresAt }),
        pinned: input.pinned ?? false,
      };
    });
    await refuseWriter(deps, scope, 'add', faqs);
    for await (const batch of inBatches(faqs)) {
      const rows = batch.map((faq) => ({
        ...toRow(faq, version),
        slug_fixed: bit(faq.status === 'published' || chosen.has(faq.slug)),
      }));
      await countText(
        deps,
        scope,
        rows.reduce((sum, row) => sum + row.size, 0),
      );
      await insertFaqs(deps.db, scope, rows);
    }
    await recordRevisions(deps, scope, faqs, action);
    await recordEvents(
      deps,
      scope,
      faqs.flatMap((faq) => [...eventsOfAdding(faq, action), ...eventsOfDoubting(undefined, faq)]),
    );
    return faqs;
  });
}

/** A program that copies an FAQ echoes the original's slug and, perhaps, another site's section. It chose neither. */
async function withoutEchoes(deps: Deps, scope: SiteScope, inputs: NewFaq[]): Promise<NewFaq[]> {
  if (!inputs.some(({ url }) => url)) return inputs;
  const sections = await listSections(deps, scope);
  return inputs.map((input) => {
    const { url, slug, sectionId } = input;
    if (!url) return input;
    return {
      ...input,
      slug: slug && url.endsWith(answerAddress('', slug)) ? undefined : slug,
      sectionId: sections.find(({ id }) => id === sectionId)?.id,
    };
  });
}

export async function createFaqs(deps: Deps, scope: SiteScope, sent: NewFaq[]): Promise<Faq[]> {
  const inputs = await withTrueSources(deps, scope, await withoutEchoes(deps, scope, sent));
  const prepared = await prepareAnswers(deps, scope, inputs);
  const carried = await prepareCarried(deps, scope, inputs);
  return inTransaction(deps, async (deps) => {
    const faqs = await addFaqs(deps, scope, prepared);
    await addCarried(deps, scope, inputs, faqs, carried);
    return faqs;
  });
}
