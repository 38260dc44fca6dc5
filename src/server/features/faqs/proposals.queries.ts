import type { FaqCounts } from '../../../contract/faqs.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type ProposalRow = Omit<Tables['faq_proposals'], 'page_id'>;

export function selectProposals(db: Database, scope: SiteScope, faqIds: number[]): Promise<ProposalRow[]> {
  return db
    .selectFrom('faq_proposals')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('faq_id', 'in', faqIds)
    .execute();
}

export async function upsertProposal(db: Database, scope: SiteScope, row: ProposalRow): Promise<void> {
  await db
    .insertInto('faq_proposals')
    .values({ ...row, page_id: scope.siteId })
    .onConflict((conflict) => conflict.columns(['page_id', 'faq_id']).doUpdateSet(row))
    .execute();
}

/** Gives the bytes of text that they held. */
export async function deleteProposals(db: Database, scope: SiteScope, faqIds: number[]): Promise<number> {
  const rows = await db
    .deleteFrom('faq_proposals')
    .where('page_id', '=', scope.siteId)
    .where('faq_id', 'in', faqIds)
    .returning('size')
    .execute();
  return rows.reduce((sum, row) => sum + row.size, 0);
}

export function countProposals(
  db: Database,
  scope: SiteScope,
): Promise<Pick<FaqCounts, 'proposals' | 'returned'>> {
  const caller = db
    .selectFrom('users')
    .select('email')
    .where('id', '=', scope.userId ?? '');
  return db
    .selectFrom('faq_proposals')
    .innerJoin('faqs', (join) =>
      join.onRef('faqs.page_id', '=', 'faq_proposals.page_id').onRef('faqs.id', '=', 'faq_proposals.faq_id'),
    )
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('note', 'is', null).as('proposals'),
      fn.count<number>('note').filterWhere('author', '=', caller).as('returned'),
    ])
    .where('faq_proposals.page_id', '=', scope.siteId)
    .where('shelf', '=', 'live')
    .executeTakeFirstOrThrow();
}

export async function selectProposedFaqIds(db: Database, scope: SiteScope): Promise<number[]> {
  const rows = await db
    .selectFrom('faqs')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', 'live')
    .where(
      'id',
      'in',
      db
        .selectFrom('faq_proposals')
        .select('faq_id')
        .where('page_id', '=', scope.siteId)
        .where('note', 'is', null),
    )
    .orderBy('position')
    .execute();
  return rows.map((row) => row.id);
}
