import type { Database } from '../../platform/database/schema.ts';

export async function selectSiteIdsToSummarize(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom('cards')
    .select('page_id')
    .distinct()
    .where('summarizing', '=', 1)
    .where('shelf', '=', 'live')
    .execute();
  return rows.map((row) => row.page_id);
}

export async function selectSiteIdsToCheck(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('card_changes').select('page_id').distinct().execute();
  return rows.map((row) => row.page_id);
}
