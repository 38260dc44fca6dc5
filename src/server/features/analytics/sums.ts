import { setImmediate } from 'node:timers/promises';
import type { DateRange } from '../../../contract/analytics.ts';
import { ALL_TIME, addDays, type Period } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Measure } from '../../platform/database/tables/analytics.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { selectDayAfter, selectSumsByKey } from './counts.queries.ts';

const SLICE_ROWS = 10_000;

export function toPeriod({ from = ALL_TIME.from, to = ALL_TIME.to }: DateRange): Period {
  return { from, to };
}

export function addTo<Key>(sums: Map<Key, number>, key: Key, count: number): void {
  sums.set(key, (sums.get(key) ?? 0) + count);
}

/** Cuts a period into runs of days that SQLite reads in a few milliseconds each, and yields between them. */
export async function* inSlices(
  { db }: Deps,
  scope: SiteScope,
  measure: Measure,
  { from, to }: Period,
): AsyncGenerator<Period> {
  while (from <= to) {
    await setImmediate();
    const last = (await selectDayAfter(db, scope, measure, { from, to }, SLICE_ROWS)) ?? to;
    yield { from, to: last };
    from = addDays(last, 1);
  }
}

export async function sumByKey(
  deps: Deps,
  scope: SiteScope,
  measure: Measure,
  period: Period,
): Promise<Map<string, number>> {
  const sums = new Map<string, number>();
  for await (const slice of inSlices(deps, scope, measure, period)) {
    for (const { key, count } of await selectSumsByKey(deps.db, scope, measure, slice))
      if (count !== 0) addTo(sums, key, count);
  }
  return sums;
}
