import type { Selectable, Updateable } from 'kysely';
import type { BinnedFaq } from '../../../contract/bin.ts';
import type { FaqCounts } from '../../../contract/faqs.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type FaqRow = Omit<Selectable<Tables['faqs']>, 'page_id' | 'bin_place'>;

// Within a flag's text the quotation marks would be escaped, so this matches only its kind.
const STALE = '%"kind":"stale"%';

export interface FaqFilter {
  /** Only what visitors may see: published and answered. */
  visible?: boolean;
  stale?: boolean;
  limit?: number;
  offset?: number;
}

/** The live FAQs, in the owner's order. */
export async function selectFaqIds(db: Database, scope: SiteScope, filter: FaqFilter): Promise<number[]> {
  const rows = await db
    .selectFrom('faqs')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', 'live')
    .$if(filter.visible === true, (query) =>
      query.where('status', '=', 'published').where('answer', 'is not', null),
    )
    .$if(filter.stale === true, (query) => query.where('flags', 'like', STALE))
    .orderBy('position')
    .orderBy('id')
    .limit(filter.limit ?? Number.MAX_SAFE_INTEGER)
    .offset(filter.offset ?? 0)
    .execute();
  return rows.map((row) => row.id);
}

/** From any shelf, in no order. */
export function selectFaqs(db: Database, scope: SiteScope, ids: number[]): Promise<FaqRow[]> {
  return db
    .selectFrom('faqs')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('id', 'in', ids)
    .execute();
}

/** The latest first. */
export function selectBinnedFaqs(db: Database, scope: SiteScope): Promise<BinnedFaq[]> {
  return db
    .selectFrom('faqs')
    .select(['id', 'question as title', 'updated_at as deletedAt', 'status'])
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', 'binned')
    .orderBy('updated_at', 'desc')
    .orderBy('position')
    .orderBy('id')
    .execute();
}

/** The FAQs written since the site had this version, removed ones included. */
export async function selectChangedFaqIds(
  db: Database,
  scope: SiteScope,
  sinceVersion: number,
): Promise<number[]> {
  const rows = await db
    .selectFrom('faqs')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .where('version', '>', sinceVersion)
    .execute();
  return rows.map((row) => row.id);
}

export async function measureFaqs(
  db: Database,
  scope: SiteScope,
): Promise<{ live: number; lastPosition: number }> {
  const row = await db
    .selectFrom('faqs')
    .select(({ fn }) => [
      fn.countAll<number>().as('live'),
      fn.max<number | null>('position').as('lastPosition'),
    ])
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', 'live')
    .executeTakeFirstOrThrow();
  return { live: row.live, lastPosition: row.lastPosition ?? -1 };
}

export function countFaqs(db: Database, scope: SiteScope): Promise<Omit<FaqCounts, 'proposals'>> {
  return db
    .selectFrom('faqs')
    .select(({ fn }) => [
      fn.countAll<number>().as('total'),
      fn.countAll<number>().filterWhere('status', '=', 'draft').as('drafts'),
      fn
        .countAll<number>()
        .filterWhere('status', '=', 'published')
        .filterWhere('answer', 'is not', null)
        .as('visible'),
      fn.countAll<number>().filterWhere('flags', '!=', '[]').as('flagged'),
      fn.countAll<number>().filterWhere('flags', 'like', STALE).as('stale'),
    ])
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', 'live')
    .executeTakeFirstOrThrow();
}

export async function insertFaqs(db: Database, scope: SiteScope, rows: FaqRow[]): Promise<void> {
  await db
    .insertInto('faqs')
    .values(rows.map((row) => ({ ...row, page_id: scope.siteId })))
    .execute();
}

export async function updateFaqs(
  db: Database,
  scope: SiteScope,
  ids: number[],
  change: Updateable<Tables['faqs']>,
): Promise<void> {
  await db
    .updateTable('faqs')
    .set(change)
    .where('page_id', '=', scope.siteId)
    .where('id', 'in', ids)
    .execute();
}
