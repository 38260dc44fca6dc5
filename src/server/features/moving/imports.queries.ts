import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type ImportRow = Omit<Tables['imports'], 'page_id'>;
export type Origin = Omit<Tables['imported_articles'], 'page_id'>;

const IMPORTS_KEPT = 10;

export async function insertImport(db: Database, scope: SiteScope, row: ImportRow): Promise<void> {
  await db
    .insertInto('imports')
    .values({ ...row, page_id: scope.siteId })
    .execute();
  const kept = db
    .selectFrom('imports')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .orderBy('version', 'desc')
    .limit(IMPORTS_KEPT);
  await db.deleteFrom('imports').where('page_id', '=', scope.siteId).where('id', 'not in', kept).execute();
}

/** Without an id, the latest. */
export function selectImport(db: Database, scope: SiteScope, id?: string): Promise<ImportRow | undefined> {
  return db
    .selectFrom('imports')
    .select(['id', 'version', 'report', 'changes'])
    .where('page_id', '=', scope.siteId)
    .$if(id !== undefined, (query) => query.where('id', '=', id ?? ''))
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function deleteImport(db: Database, scope: SiteScope, id: string): Promise<void> {
  await db.deleteFrom('imports').where('page_id', '=', scope.siteId).where('id', '=', id).execute();
}

/** Those of FAQs in the bin too, but not of those deleted for good. */
export function selectOrigins(db: Database, scope: SiteScope): Promise<Origin[]> {
  const existing = db
    .selectFrom('faqs')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .where('shelf', '!=', 'purged');
  return db
    .selectFrom('imported_articles')
    .select(['faq_id', 'key', 'title_hash', 'answer_hash'])
    .where('page_id', '=', scope.siteId)
    .where('faq_id', 'in', existing)
    .orderBy('faq_id')
    .execute();
}

export async function deleteOrigins(db: Database, scope: SiteScope, faqIds: number[]): Promise<void> {
  await db
    .deleteFrom('imported_articles')
    .where('page_id', '=', scope.siteId)
    .where('faq_id', 'in', faqIds)
    .execute();
}

export async function replaceOrigins(db: Database, scope: SiteScope, rows: Origin[]): Promise<void> {
  await deleteOrigins(
    db,
    scope,
    rows.map((row) => row.faq_id),
  );
  await db
    .insertInto('imported_articles')
    .values(rows.map((row) => ({ ...row, page_id: scope.siteId })))
    .execute();
}
