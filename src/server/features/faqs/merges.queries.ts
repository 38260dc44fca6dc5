import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../platform/database/schema.ts';
import type { PageScope } from '../../platform/scope.ts';

export type MergeRow = Omit<Selectable<Tables['faq_merges']>, 'page_id'>;

export function selectMerges(
  db: Database,
  scope: PageScope,
): Promise<Pick<MergeRow, 'faq_id' | 'kept_id'>[]> {
  return db
    .selectFrom('faq_merges')
    .select(['faq_id', 'kept_id'])
    .where('page_id', '=', scope.pageId)
    .execute();
}
