import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

export async function selectDismissed(db: Database, scope: SiteScope): Promise<Set<string>> {
  const rows = await db
    .selectFrom('dismissed_clashes')
    .select('key')
    .where('page_id', '=', scope.siteId)
    .execute();
  return new Set(rows.map((row) => row.key));
}

export async function insertDismissed(db: Database, scope: SiteScope, key: string): Promise<void> {
  await db
    .insertInto('dismissed_clashes')
    .values({ page_id: scope.siteId, key })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteDismissed(db: Database, scope: SiteScope, key: string): Promise<void> {
  await db
    .deleteFrom('dismissed_clashes')
    .where('page_id', '=', scope.siteId)
    .where('key', '=', key)
    .execute();
}
