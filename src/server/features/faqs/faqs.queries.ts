import type { Expression, ExpressionBuilder, Selectable, SqlBool, Updateable } from 'kysely';
import type { BinnedFaq } from '../../../contract/bin.ts';
import type { FaqCounts } from '../../../contract/faqs.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type FaqRow = Omit<Selectable<Tables['faqs']>, 'page_id' | 'bin_place'>;

// Within a flag's text the quotation marks would be escaped, so this matches only its kind.
const STALE = '%"kind":"stale"%';

/** `isVisible`, for the database. */
function visible(eb: ExpressionBuilder<Tables, 'faqs'>): Expression<SqlBool> {
  return eb.and([eb('status', '=', 'published'), eb('timing', '=', 'current'), eb('answer', 'is not', null)]);
}

export interface FaqFilter {
  visible?: boolean;
  sectionId?: string;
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
    .$if(filter.visible === true, (query) => query.where(visible))
    .$if(filter.sectionId !== undefined, (query) => query.where('section_id', '=', filter.sectionId ?? null))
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

export function countFaqs(
  db: Database,
  scope: SiteScope,
): Promise<Omit<FaqCounts, 'proposals' | 'returned'>> {
  return db
    .selectFrom('faqs')
    .select(({ fn }) => [
      fn.countAll<number>().as('total'),
      fn.countAll<number>().filterWhere('status', '=', 'draft').as('drafts'),
      fn.countAll<number>().filterWhere(visible).as('visible'),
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

export type SlugHolder = Pick<FaqRow, 'id' | 'question' | 'shelf'> & { slug: string };

export function selectSlugHolders(db: Database, scope: SiteScope, slugs: string[]): Promise<SlugHolder[]> {
  return db
    .selectFrom('faqs')
    .select(['id', 'question', 'shelf', 'slug'])
    .where('page_id', '=', scope.siteId)
    .where('slug', 'in', slugs)
    .$narrowType<{ slug: string }>()
    .execute();
}

/** The sections that hold a visible FAQ themselves. */
export async function selectShownSectionIds(db: Database, scope: SiteScope): Promise<string[]> {
  const rows = await db
    .selectFrom('faqs')
    .select('section_id')
    .distinct()
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', 'live')
    .where(visible)
    .execute();
  return rows.flatMap((row) => row.section_id ?? []);
}

export async function updateSectionOfAll(
  db: Database,
  scope: SiteScope,
  from: string,
  to: string | null,
): Promise<void> {
  await db
    .updateTable('faqs')
    .set({ section_id: to })
    .where('page_id', '=', scope.siteId)
    .where('section_id', '=', from)
    .execute();
}

export async function selectSitesWithDueFaqs(db: Database, now: number): Promise<string[]> {
  // With `distinct`, SQLite would walk every FAQ by its key instead of using the index of turns.
  const rows = await db.selectFrom('faqs').select('page_id').where('turns_at', '<=', now).execute();
  return [...new Set(rows.map((row) => row.page_id))];
}

export async function selectDueFaqIds(db: Database, scope: SiteScope, now: number): Promise<number[]> {
  const rows = await db
    .selectFrom('faqs')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .where('turns_at', '<=', now)
    .execute();
  return rows.map((row) => row.id);
}
