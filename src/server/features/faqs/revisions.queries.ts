import type { Selectable } from 'kysely';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type RevisionRow = Omit<Selectable<Tables['faq_revisions']>, 'page_id'>;

export async function insertRevisions(db: Database, scope: SiteScope, rows: RevisionRow[]): Promise<void> {
  await db
    .insertInto('faq_revisions')
    .values(rows.map((row) => ({ ...row, page_id: scope.siteId })))
    .execute();
}

/** The newest first. */
export function selectRevisions(db: Database, scope: SiteScope, faqId: number): Promise<RevisionRow[]> {
  return db
    .selectFrom('faq_revisions')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('faq_id', '=', faqId)
    .orderBy('revision', 'desc')
    .execute();
}

export async function selectRevisionContent(
  db: Database,
  scope: SiteScope,
  faqId: number,
  revision: number,
): Promise<string | undefined> {
  const row = await db
    .selectFrom('faq_revisions')
    .select('content')
    .where((eb) => eb.and({ page_id: scope.siteId, faq_id: faqId, revision }))
    .executeTakeFirst();
  return row?.content;
}

export async function deleteRevisions(
  db: Database,
  scope: SiteScope,
  faqIds: number[],
  upTo?: number,
): Promise<void> {
  await db
    .deleteFrom('faq_revisions')
    .where('page_id', '=', scope.siteId)
    .where('faq_id', 'in', faqIds)
    .$if(upTo !== undefined, (query) => query.where('revision', '<=', upTo ?? 0))
    .execute();
}

export async function updateRevision(
  db: Database,
  scope: SiteScope,
  faqId: number,
  revision: number,
  change: Partial<Pick<RevisionRow, 'content' | 'proposer'>>,
): Promise<void> {
  await db
    .updateTable('faq_revisions')
    .set(change)
    .where('page_id', '=', scope.siteId)
    .where('faq_id', '=', faqId)
    .where('revision', '=', revision)
    .execute();
}
