import type { PassReason } from '../../../contract/open-questions.ts';
import type { Database } from '../../platform/database/schema.ts';
import type { PageScope } from '../../platform/scope.ts';

export async function selectPassed(db: Database, scope: PageScope): Promise<Map<string, PassReason>> {
  const rows = await db
    .selectFrom('passed_questions')
    .select(['topic', 'reason'])
    .where('page_id', '=', scope.pageId)
    .execute();
  return new Map(rows.map(({ topic, reason }) => [topic, reason]));
}

/** Null takes the choice back. */
export async function savePassed(
  db: Database,
  scope: PageScope,
  topic: string,
  reason: PassReason | null,
): Promise<void> {
  const query = reason
    ? db
        .insertInto('passed_questions')
        .values({ page_id: scope.pageId, topic, reason })
        .onConflict((conflict) => conflict.columns(['page_id', 'topic']).doUpdateSet({ reason }))
    : db.deleteFrom('passed_questions').where('page_id', '=', scope.pageId).where('topic', '=', topic);
  await query.execute();
}

export async function selectKind(db: Database, scope: PageScope): Promise<string | undefined> {
  const row = await db
    .selectFrom('business_kinds')
    .select('kind')
    .where('page_id', '=', scope.pageId)
    .executeTakeFirst();
  return row?.kind;
}

export async function saveKind(db: Database, scope: PageScope, kind: string): Promise<void> {
  await db
    .insertInto('business_kinds')
    .values({ page_id: scope.pageId, kind })
    .onConflict((conflict) => conflict.column('page_id').doUpdateSet({ kind }))
    .execute();
}
