import type { PassReason } from '../../../contract/open-questions.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

export async function selectPassed(db: Database, scope: SiteScope): Promise<Map<string, PassReason>> {
  const rows = await db
    .selectFrom('passed_questions')
    .select(['topic', 'reason'])
    .where('page_id', '=', scope.siteId)
    .execute();
  return new Map(rows.map(({ topic, reason }) => [topic, reason]));
}

/** Null takes the choice back. */
export async function savePassed(
  db: Database,
  scope: SiteScope,
  topic: string,
  reason: PassReason | null,
): Promise<void> {
  const query = reason
    ? db
        .insertInto('passed_questions')
        .values({ page_id: scope.siteId, topic, reason })
        .onConflict((conflict) => conflict.columns(['page_id', 'topic']).doUpdateSet({ reason }))
    : db.deleteFrom('passed_questions').where('page_id', '=', scope.siteId).where('topic', '=', topic);
  await query.execute();
}

export async function selectKind(db: Database, scope: SiteScope): Promise<string | undefined> {
  const row = await db
    .selectFrom('business_kinds')
    .select('kind')
    .where('page_id', '=', scope.siteId)
    .executeTakeFirst();
  return row?.kind;
}

export async function saveKind(db: Database, scope: SiteScope, kind: string): Promise<void> {
  await db
    .insertInto('business_kinds')
    .values({ page_id: scope.siteId, kind })
    .onConflict((conflict) => conflict.column('page_id').doUpdateSet({ kind }))
    .execute();
}
