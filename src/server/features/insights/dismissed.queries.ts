import type { Database } from '../../platform/database/schema.ts';
import type { PageScope } from '../../platform/scope.ts';

export async function selectDismissed(db: Database, scope: PageScope): Promise<Set<string>> {
  const rows = await db
    .selectFrom('dismissed_questions')
    .select('hash')
    .where('page_id', '=', scope.pageId)
    .execute();
  return new Set(rows.map((row) => row.hash));
}

export async function insertDismissed(db: Database, scope: PageScope, hashes: string[]): Promise<void> {
  await db
    .insertInto('dismissed_questions')
    .values(hashes.map((hash) => ({ page_id: scope.pageId, hash })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteDismissed(db: Database, scope: PageScope, hashes: string[]): Promise<void> {
  await db
    .deleteFrom('dismissed_questions')
    .where('page_id', '=', scope.pageId)
    .where('hash', 'in', hashes)
    .execute();
}
