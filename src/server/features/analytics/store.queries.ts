import type { Selectable } from 'kysely';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

type Row<Table extends keyof Tables> = Omit<Selectable<Tables[Table]>, 'page_id'>;
export type CountRow = Row<'daily_counts'>;
export type VisitorRow = Row<'daily_visitors'>;
export type VoteRow = Row<'faq_votes'>;
export type MissedSearchRow = Row<'missed_searches'>;
export type LastSearchRow = Row<'last_searches'>;
export type CountedDayRow = Row<'counted_days'>;

/** Rows in one statement. Both databases limit its values, and other work gets a turn after each. */
export const ROWS = 1000;

function onPage<T>(scope: SiteScope, rows: T[]): (T & { page_id: string })[] {
  return rows.map((row) => ({ page_id: scope.siteId, ...row }));
}

/** Makes other replicas wait until this transaction ends. False if the site has been deleted. */
export async function lockSite(db: Database, scope: SiteScope): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('pages')
    .set((eb) => ({ version: eb.ref('version') }))
    .where('id', '=', scope.siteId)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function addCounts(db: Database, scope: SiteScope, rows: CountRow[]): Promise<void> {
  await db
    .insertInto('daily_counts')
    .values(onPage(scope, rows))
    .onConflict((conflict) =>
      conflict
        .columns(['page_id', 'measure', 'day', 'key'])
        .doUpdateSet((eb) => ({ count: eb('daily_counts.count', '+', eb.ref('excluded.count')) })),
    )
    .execute();
}

export function selectVisitorDays(db: Database, scope: SiteScope, visitors: string[]): Promise<VisitorRow[]> {
  return db
    .selectFrom('daily_visitors')
    .select(['visitor', 'day'])
    .where('page_id', '=', scope.siteId)
    .where('visitor', 'in', visitors)
    .execute();
}

export async function insertVisitorDays(db: Database, scope: SiteScope, rows: VisitorRow[]): Promise<void> {
  await db.insertInto('daily_visitors').values(onPage(scope, rows)).execute();
}

export function selectVotes(db: Database, scope: SiteScope, visitors: string[]): Promise<VoteRow[]> {
  return db
    .selectFrom('faq_votes')
    .select(['visitor', 'faq_id', 'day', 'helpful', 'voted_at'])
    .where('page_id', '=', scope.siteId)
    .where('visitor', 'in', visitors)
    .execute();
}

export async function upsertVotes(db: Database, scope: SiteScope, rows: VoteRow[]): Promise<void> {
  await db
    .insertInto('faq_votes')
    .values(onPage(scope, rows))
    .onConflict((conflict) =>
      conflict.columns(['page_id', 'visitor', 'faq_id']).doUpdateSet((eb) => ({
        day: eb.ref('excluded.day'),
        helpful: eb.ref('excluded.helpful'),
        voted_at: eb.ref('excluded.voted_at'),
      })),
    )
    .execute();
}

export async function upsertMissedSearches(
  db: Database,
  scope: SiteScope,
  rows: MissedSearchRow[],
): Promise<void> {
  await db
    .insertInto('missed_searches')
    .values(onPage(scope, rows))
    .onConflict((conflict) =>
      conflict
        .columns(['page_id', 'visitor', 'query'])
        .doUpdateSet((eb) => ({ searched_at: eb.ref('excluded.searched_at') })),
    )
    .execute();
}

export async function deleteMissedSearch(
  db: Database,
  scope: SiteScope,
  { visitor, query }: Pick<MissedSearchRow, 'visitor' | 'query'>,
): Promise<void> {
  await db
    .deleteFrom('missed_searches')
    .where((eb) => eb.and({ page_id: scope.siteId, visitor, query }))
    .execute();
}

export function selectLastSearches(
  db: Database,
  scope: SiteScope,
  visitors: string[],
): Promise<LastSearchRow[]> {
  return db
    .selectFrom('last_searches')
    .select(['visitor', 'query', 'found', 'language', 'day', 'searched_at'])
    .where('page_id', '=', scope.siteId)
    .where('visitor', 'in', visitors)
    .execute();
}

export async function upsertLastSearches(
  db: Database,
  scope: SiteScope,
  rows: LastSearchRow[],
): Promise<void> {
  await db
    .insertInto('last_searches')
    .values(onPage(scope, rows))
    .onConflict((conflict) =>
      conflict.columns(['page_id', 'visitor']).doUpdateSet(({ ref }) => ({
        query: ref('excluded.query'),
        found: ref('excluded.found'),
        language: ref('excluded.language'),
        day: ref('excluded.day'),
        searched_at: ref('excluded.searched_at'),
      })),
    )
    .execute();
}

export async function deleteLastSearchesBefore(db: Database, time: number): Promise<void> {
  await db.deleteFrom('last_searches').where('searched_at', '<', time).execute();
}

export async function upsertCountedDays(
  db: Database,
  scope: SiteScope,
  rows: CountedDayRow[],
): Promise<void> {
  await db
    .insertInto('counted_days')
    .values(onPage(scope, rows))
    .onConflict((conflict) =>
      conflict.columns(['page_id', 'day', 'time_zone']).doUpdateSet(({ fn }) => ({
        first_click_at: fn.coalesce('counted_days.first_click_at', 'excluded.first_click_at'),
      })),
    )
    .execute();
}
