import type { SelectQueryBuilder } from 'kysely';
import type { Day, Period } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';
import type { Measure } from '../../platform/database/tables/analytics.ts';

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
