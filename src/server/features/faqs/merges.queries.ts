import type { Selectable } from 'kysely';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type MergeRow = Omit<Selectable<Tables['faq_merges']>, 'page_id'>;

export function selectMerges(
  db: Database,
  scope: SiteScope,
): Promise<Pick<MergeRow, 'faq_id' | 'kept_id'>[]> {
  return db
    .selectFrom('faq_merges')
    .select(['faq_id', 'kept_id'])
    .where('page_id', '=', scope.siteId)
    .execute();
}

export function selectMergesOf(db: Database, scope: SiteScope, faqIds: number[]): Promise<MergeRow[]> {
  return db
    .selectFrom('faq_merges')
    .select(['faq_id', 'kept_id', 'given'])
    .where('page_id', '=', scope.siteId)
    .where('faq_id', 'in', faqIds)
    .execute();
}

export async function insertMerges(db: Database, scope: SiteScope, rows: MergeRow[]): Promise<void> {
  await db
    .insertInto('faq_merges')
    .values(rows.map((row) => ({ ...row, page_id: scope.siteId })))
    .execute();
}

/** Gives the rows that it has deleted. */
export function deleteMerges(db: Database, scope: SiteScope, faqIds: number[]): Promise<MergeRow[]> {
  return db
    .deleteFrom('faq_merges')
    .where('page_id', '=', scope.siteId)
    .where('faq_id', 'in', faqIds)
    .returning(['faq_id', 'kept_id', 'given'])
    .execute();
}
