import type { Faq, FaqCounts, PublicFaq } from '../../../contract/faqs.ts';
import type { Paging } from '../../../contract/fields.ts';
import { isVisible } from '../../../contract/visibility.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { eachBatch, inBatches, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSiteBase } from '../sites/address.service.ts';
import { countFaqs, selectChangedFaqIds, selectFaqIds, updateFaqs } from './faqs.queries.ts';
import { countProposals } from './proposals.queries.ts';
import { findRows, noSuchFaq, toFaq } from './rows.ts';

export { isVisible };

export interface VisibleFaq extends PublicFaq {
  answer: string;
  pinned: boolean;
}

/** An answer may have 200 KB. */
const FAQS_AT_ONCE = 50;

export function toVisibleFaq(faq: Faq & VisibleFaq): VisibleFaq {
  const { id, question, answer, tags, order, slug, url, sectionId, updatedAt, pinned } = faq;
  return { id, question, answer, tags, order, slug, url, sectionId, updatedAt, pinned };
}

export function isStale({ flags = [] }: Partial<Pick<Faq, 'flags'>>): boolean {
  return flags.some(({ kind }) => kind === 'stale');
}

/** In the order of `ids`. Ids that no live FAQ has are left out. */
export async function findFaqs(deps: Deps, scope: SiteScope, ids: number[]): Promise<Faq[]> {
  const base = await getSiteBase(deps, scope);
  return mapInBatches(ids, async (batch) =>
    (await findRows(deps.db, scope, batch))
      .filter((row) => row.shelf === 'live')
      .map((row) => toFaq(row, base)),
  );
}

export async function getFaq(deps: Deps, scope: SiteScope, id: number): Promise<Faq> {
  const [faq] = await findFaqs(deps, scope, [id]);
  if (!faq) throw noSuchFaq(id);
  return faq;
}

/** Everything, as the owner sees it. */
export async function listFaqs(deps: Deps, scope: SiteScope): Promise<Faq[]> {
  return findFaqs(deps, scope, await selectFaqIds(deps.db, scope, {}));
}

/** As `listFaqs`, but read a few at a time: together they may not fit in memory. */
export async function streamFaqs(
  deps: Deps,
  scope: SiteScope,
  paging: Paging = {},
): Promise<AsyncIterable<Faq[]>> {
  const ids = await selectFaqIds(deps.db, scope, paging);
  return eachBatch(ids, (batch) => findFaqs(deps, scope, batch), FAQS_AT_ONCE);
}

/** What visitors may see, without the owner's fields. */
export async function streamVisibleFaqs(
  deps: Deps,
  scope: SiteScope,
  paging: Paging = {},
): Promise<AsyncIterable<VisibleFaq[]>> {
  const ids = await selectFaqIds(deps.db, scope, { ...paging, visible: true });
  return eachBatch(
    ids,
    async (batch) => (await findFaqs(deps, scope, batch)).filter(isVisible).map(toVisibleFaq),
    FAQS_AT_ONCE,
  );
}

/** In the owner's order. */
export function listVisibleFaqIds({ db }: Deps, scope: SiteScope): Promise<number[]> {
  return selectFaqIds(db, scope, { visible: true });
}

/** The ids of the FAQs added, changed or removed since the site had this version. */
export function listChangedFaqIds({ db }: Deps, scope: SiteScope, sinceVersion: number): Promise<number[]> {
  return selectChangedFaqIds(db, scope, sinceVersion);
}

export async function getFaqCounts({ db }: Deps, scope: SiteScope): Promise<FaqCounts> {
  return { ...(await countFaqs(db, scope)), ...(await countProposals(db, scope)) };
}

/** Those of the ids that an FAQ of the site has or had. */
export async function listTakenFaqIds({ db }: Deps, scope: SiteScope, ids: number[]): Promise<number[]> {
  return (await findRows(db, scope, ids)).map((row) => row.id);
}

/** Inside `changeSite`: something that belongs to these FAQs has changed, and indexes are to read them again. */
export async function touchFaqs(
  { db }: Deps,
  scope: SiteScope,
  ids: number[],
  version: number,
): Promise<void> {
  for await (const batch of inBatches(ids)) await updateFaqs(db, scope, batch, { version });
}
