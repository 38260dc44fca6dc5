import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

export async function selectOpen(db: Database, scope: SiteScope): Promise<Set<string>> {
  const rows = await db.selectFrom('open_gaps').select('hash').where('page_id', '=', scope.siteId).execute();
  return new Set(rows.map((row) => row.hash));
}

export async function replaceOpen(db: Database, scope: SiteScope, hashes: Set<string>): Promise<void> {
  await db.deleteFrom('open_gaps').where('page_id', '=', scope.siteId).execute();
  const rows = [...hashes].map((hash) => ({ page_id: scope.siteId, hash }));
  if (rows.length > 0) await db.insertInto('open_gaps').values(rows).execute();
}

/** Those whose content has changed since then, which may have closed a gap. */
export async function selectChangedSitesWithGaps(db: Database, since: number): Promise<string[]> {
  const rows = await db
    .selectFrom('pages')
    .select('id')
    .where('updated_at', '>', since)
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('open_gaps').select('hash').whereRef('page_id', '=', 'pages.id')),
    )
    .execute();
  return rows.map((row) => row.id);
}
