import type { SiteScope } from '../../../platform/access/scope.ts';
import type { Database, Tables } from '../../../platform/database/schema.ts';

export type RedirectRow = Omit<Tables['redirects'], 'page_id'>;

/** Those with one of the keys, or all. */
export function selectRedirects(db: Database, scope: SiteScope, keys?: string[]): Promise<RedirectRow[]> {
  return db
    .selectFrom('redirects')
    .select(['key', 'path', 'faq_id', 'url'])
    .where('page_id', '=', scope.siteId)
    .$if(keys !== undefined, (query) => query.where('key', 'in', keys ?? []))
    .execute();
}

export async function insertRedirects(db: Database, scope: SiteScope, rows: RedirectRow[]): Promise<void> {
  await db
    .insertInto('redirects')
    .values(rows.map((row) => ({ ...row, page_id: scope.siteId })))
    .execute();
}

export async function deleteRedirects(db: Database, scope: SiteScope, keys: string[]): Promise<void> {
  await db.deleteFrom('redirects').where('page_id', '=', scope.siteId).where('key', 'in', keys).execute();
}

/** Those to an FAQ that was deleted for good. A merged one still leads on to the FAQ that stayed. */
export async function deleteDeadRedirects(db: Database, scope: SiteScope): Promise<void> {
  const merged = db.selectFrom('faq_merges').select('faq_id').where('page_id', '=', scope.siteId);
  const gone = db
    .selectFrom('faqs')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', 'purged')
    .where('id', 'not in', merged);
  await db.deleteFrom('redirects').where('page_id', '=', scope.siteId).where('faq_id', 'in', gone).execute();
}
