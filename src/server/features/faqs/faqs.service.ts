import type { Faq, FaqCounts, PublicFaq } from '../../../contract/faqs.ts';
import type { Paging } from '../../../contract/fields.ts';
import { eachBatch, mapInBatches } from '../../platform/batches.ts';
import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import { countFaqs, selectChangedFaqIds, selectFaqIds } from './faqs.queries.ts';
import { findRows, noSuchFaq, toFaq } from './rows.ts';

export interface VisibleFaq extends PublicFaq {
  answer: string;
}

export function isVisible(faq: Faq): faq is Faq & VisibleFaq {
  return faq.status === 'published' && faq.answer !== null;
}

/** In the order of `ids`. Ids that no live FAQ has are left out. */
export function findFaqs({ db }: Deps, scope: PageScope, ids: number[]): Promise<Faq[]> {
  return mapInBatches(ids, async (batch) =>
    (await findRows(db, scope, batch)).filter((row) => row.shelf === 'live').map(toFaq),
  );
}

export async function getFaq(deps: Deps, scope: PageScope, id: number): Promise<Faq> {
  const [faq] = await findFaqs(deps, scope, [id]);
  if (!faq) throw noSuchFaq(id);
  return faq;
}

/** Everything, as the owner sees it. */
export async function listFaqs(deps: Deps, scope: PageScope): Promise<Faq[]> {
  return findFaqs(deps, scope, await selectFaqIds(deps.db, scope, { shelf: 'live' }));
}

/** What visitors may see: published FAQs with an answer, without the owner's fields. */
function forVisitors(faqs: Faq[]): VisibleFaq[] {
  return faqs
    .filter(isVisible)
    .map(({ id, question, answer, tags, order }) => ({ id, question, answer, tags, order }));
}

export async function listVisibleFaqs(
  deps: Deps,
  scope: PageScope,
  { limit, offset }: Paging = {},
): Promise<VisibleFaq[]> {
  const ids = await selectFaqIds(deps.db, scope, { shelf: 'live', visible: true, limit, offset });
  return forVisitors(await findFaqs(deps, scope, ids));
}

/** The list for the owner or for a visitor, read a batch at a time. */
export async function streamFaqs(
  deps: Deps,
  scope: PageScope,
  reader: 'owner' | 'visitor',
  { limit, offset }: Paging,
): Promise<AsyncIterable<PublicFaq[]>> {
  const visible = reader === 'visitor';
  const ids = await selectFaqIds(deps.db, scope, { shelf: 'live', visible, limit, offset });
  return eachBatch(
    ids,
    async (batch): Promise<PublicFaq[]> => {
      const faqs = await findFaqs(deps, scope, batch);
      return visible ? forVisitors(faqs) : faqs;
    },
    50,
  );
}

/** The ids of the FAQs added, changed or removed since the page had this version. */
export function listChangedFaqIds({ db }: Deps, scope: PageScope, sinceVersion: number): Promise<number[]> {
  return selectChangedFaqIds(db, scope, sinceVersion);
}

export function getFaqCounts({ db }: Deps, scope: PageScope): Promise<FaqCounts> {
  return countFaqs(db, scope);
}

/** Those of the ids that an FAQ of the page has or had. */
export async function listTakenFaqIds({ db }: Deps, scope: PageScope, ids: number[]): Promise<number[]> {
  return (await findRows(db, scope, ids)).map((row) => row.id);
}
