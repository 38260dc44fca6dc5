import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

export async function selectDismissed(db: Database, scope: SiteScope): Promise<Set<string>> {
  const rows = await db
    .selectFrom('dismissed_questions')
    .select('hash')
    .where('page_id', '=', scope.siteId)
    .execute();
  return new Set(rows.map((row) => row.hash));
}

export async function insertDismissed(db: Database, scope: SiteScope, hashes: string[]): Promise<void> {
  await db
    .insertInto('dismissed_questions')
    .values(hashes.map((hash) => ({ page_id: scope.siteId, hash })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteDismissed(db: Database, scope: SiteScope, hashes: string[]): Promise<void> {
  await db
    .deleteFrom('dismissed_questions')
    .where('page_id', '=', scope.siteId)
    .where('hash', 'in', hashes)
    .execute();
}
