import { addDays, type Day, dayIn, type Period } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Site } from '../sites/sites.service.ts';
import { selectCountedDays, selectCounts, selectVotesOnPresentText } from './counts.queries.ts';
import { addTo, inSlices } from './sums.ts';

// What visitors did with an FAQ as it is now, which is all that advice on it may rest on.

export interface Votes {
  helpful: number;
  unhelpful: number;
}

export interface Clicks {
  own: number;
  /** On all FAQs, in the same time. */
  all: number;
}

export async function countVotesSinceRewriting(
  { db }: Deps,
  scope: SiteScope,
  period: Period,
): Promise<Map<number, Votes>> {
  const rows = await selectVotesOnPresentText(db, scope, period);
  return new Map(rows.map(({ id, helpful, votes }) => [id, { helpful, unhelpful: votes - helpful }]));
}

/** Counts are kept by day, so the day of a change belongs to the new text only if nothing was opened before it. */
async function findFirstDays(
  { db }: Deps,
  { scope, settings }: Site,
  period: Period,
  since: Map<number, number>,
): Promise<Map<number, Day>> {
  const firstClicks = new Map<Day, number>();
  for (const { day, first_click_at: at } of await selectCountedDays(db, scope, period))
    if (at !== null) firstClicks.set(day, Math.min(at, firstClicks.get(day) ?? at));
  return new Map(
    [...since].map(([id, time]) => {
      const day = dayIn(settings.timeZone, time);
      return [id, time <= (firstClicks.get(day) ?? 0) ? day : addDays(day, 1)];
    }),
  );
}

/** For each FAQ in `since`, the clicks of the period that surely came after its time. */
export async function countClicksSince(
  deps: Deps,
  site: Site,
  period: Period,
  since: Map<number, number>,
): Promise<Map<number, Clicks>> {
  const firstDays = await findFirstDays(deps, site, period, since);
  const own = new Map<number, number>();
  const byDay = new Map<Day, number>();
  for await (const slice of inSlices(deps, site.scope, 'faq', period)) {
    for (const { day, key, count } of await selectCounts(deps.db, site.scope, 'faq', slice)) {
      addTo(byDay, day, count);
      if (day >= (firstDays.get(Number(key)) ?? day)) addTo(own, Number(key), count);
    }
  }
  const sumFrom = (first: Day): number =>
    [...byDay].reduce((sum, [day, count]) => (day >= first ? sum + count : sum), 0);
  const all = new Map([...new Set(firstDays.values())].map((day) => [day, sumFrom(day)]));
  return new Map([...firstDays].map(([id, day]) => [id, { own: own.get(id) ?? 0, all: all.get(day) ?? 0 }]));
}
