import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

export interface MissedSearch {
  query: string;
  visitor: string;
  at: number;
  language: string | null;
}

/** The newest first. */
export function selectMissedSearches(db: Database, scope: SiteScope, limit: number): Promise<MissedSearch[]> {
  return db
    .selectFrom('missed_searches')
    .select(['query', 'visitor', 'searched_at as at', 'language'])
    .where('page_id', '=', scope.siteId)
    .orderBy('searched_at', 'desc')
    .limit(limit)
    .execute();
}

export async function selectSitesWithMissedSearches(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom('pages')
    .select('id')
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('missed_searches').select('page_id').whereRef('page_id', '=', 'pages.id')),
    )
    .execute();
  return rows.map((row) => row.id);
}

/** Deletes up to `limit` of the oldest, and a few more if they share a millisecond. False if there were none. */
export async function deleteMissedSearches(
  db: Database,
  scope: SiteScope,
  before: number,
  limit: number,
): Promise<boolean> {
  const oldest = db
    .selectFrom('missed_searches')
    .select('searched_at')
    .where('page_id', '=', scope.siteId)
    .where('searched_at', '<', before)
    .orderBy('searched_at')
    .limit(limit);
  const { numDeletedRows } = await db
    .deleteFrom('missed_searches')
    .where('page_id', '=', scope.siteId)
    .where('searched_at', 'in', oldest)
    .executeTakeFirst();
  return numDeletedRows > 0;
}
