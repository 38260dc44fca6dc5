import type { SelectQueryBuilder } from 'kysely';
import type { Day, Period } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';
import type { Measure } from '../../platform/database/tables/analytics.ts';
import type { CountedDayRow } from './store.queries.ts';

function counts(
  db: Database,
  scope: SiteScope,
  measure: Measure,
  { from, to }: Period,
): SelectQueryBuilder<Tables, 'daily_counts', object> {
  return db
    .selectFrom('daily_counts')
    .where('page_id', '=', scope.siteId)
    .where('measure', '=', measure)
    .where('day', '>=', from)
    .where('day', '<=', to);
}

/** The day of the row that comes after `skip` others, if the period has that many. */
export async function selectDayAfter(
  db: Database,
  scope: SiteScope,
  measure: Measure,
  period: Period,
  skip: number,
): Promise<Day | undefined> {
  const row = await counts(db, scope, measure, period)
    .select('day')
    .orderBy('day')
    .limit(1)
    .offset(skip)
    .executeTakeFirst();
  return row?.day;
}

export function selectSumsByKey(
  db: Database,
  scope: SiteScope,
  measure: Measure,
  period: Period,
): Promise<{ key: string; count: number }[]> {
  return counts(db, scope, measure, period)
    .select(({ fn }) => ['key', fn.sum<number>('count').as('count')])
    .groupBy('key')
    .execute();
}

export function selectCounts(
  db: Database,
  scope: SiteScope,
  measure: Measure,
  period: Period,
): Promise<{ day: Day; key: string; count: number }[]> {
  return counts(db, scope, measure, period).select(['day', 'key', 'count']).execute();
}

export function selectCountedDays(
  db: Database,
  scope: SiteScope,
  { from, to }: Period,
): Promise<CountedDayRow[]> {
  return db
    .selectFrom('counted_days')
    .select(['day', 'time_zone', 'first_click_at'])
    .where('page_id', '=', scope.siteId)
    .where('day', '>=', from)
    .where('day', '<=', to)
    .execute();
}

/** The votes that were cast on each FAQ since its question or answer last changed. */
export function selectVotesOnPresentText(
  db: Database,
  scope: SiteScope,
  { from, to }: Period,
): Promise<{ id: number; helpful: number; votes: number }[]> {
  return db
    .selectFrom('faq_votes')
    .innerJoin('faqs', (join) =>
      join.onRef('faqs.page_id', '=', 'faq_votes.page_id').onRef('faqs.id', '=', 'faq_id'),
    )
    .select(({ fn }) => [
      'faq_id as id',
      fn.sum<number>('helpful').as('helpful'),
      fn.countAll<number>().as('votes'),
    ])
    .where('faq_votes.page_id', '=', scope.siteId)
    .where('day', '>=', from)
    .where('day', '<=', to)
    .whereRef('voted_at', '>=', 'changed_at')
    .groupBy('faq_id')
    .execute();
}
