import type { Overview, PeriodQuery } from '../../../contract/analytics.ts';
import {
  ALL_TIME,
  addDays,
  countDays,
  type Day,
  dayIn,
  nearestIn,
  type Period,
  periodBefore,
} from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import { selectCountedDays } from './counts.queries.ts';
import { rankLanguages } from './languages.service.ts';
import {
  rankCategories,
  rankFaqs,
  rankLinks,
  rankSearches,
  rankSuggestions,
  rankVotes,
  sumTotals,
} from './reports.service.ts';
import { drawTimeline } from './timeline.ts';

const ROWS = 100;
const MOST_DAYS_DRAWN = 100;

/** No two zones' dates are further apart. */
const ZONE_DAYS = 2;

/** The days that hold today's counts: more than one only just after a change of time zone. */
async function spanOfToday({ db }: Deps, scope: SiteScope, today: Day): Promise<Period> {
  const near = { from: addDays(today, -ZONE_DAYS), to: addDays(today, ZONE_DAYS) };
  const running = (await selectCountedDays(db, scope, near))
    .filter(({ day, time_zone }) => day > today || day === dayIn(time_zone, Date.now()))
    .map(({ day }) => day);
  const days = [today, ...running].sort();
  return { from: days[0] ?? today, to: days.at(-1) ?? today };
}

export async function resolvePeriod(
  deps: Deps,
  scope: SiteScope,
  { from, to, days }: PeriodQuery,
): Promise<{ period: Period; today: Day }> {
  const today = dayIn((await getSite(deps, scope)).settings.timeZone, Date.now());
  if (to) return { period: { from: from ?? addDays(to, 1 - days), to }, today };
  const span = await spanOfToday(deps, scope, today);
  const first = from ?? nearestIn({ ...ALL_TIME, to: span.from }, addDays(today, 1 - days));
  return { period: { from: first, to: nearestIn({ ...ALL_TIME, from: first }, span.to) }, today };
}

/** All the figures of the Analytics screen. */
export async function getOverview(deps: Deps, scope: SiteScope, query: PeriodQuery): Promise<Overview> {
  const { period, today } = await resolvePeriod(deps, scope, query);
  return {
    period,
    today,
    totals: await sumTotals(deps, scope, period),
    before: await sumTotals(deps, scope, periodBefore(period)),
    timeline: await drawTimeline(deps, scope, period, countDays(period) > MOST_DAYS_DRAWN ? 'month' : 'day'),
    faqs: await rankFaqs(deps, scope, period, ROWS),
    suggestions: await rankSuggestions(deps, scope, period, ROWS),
    votes: await rankVotes(deps, scope, period, ROWS),
    categories: await rankCategories(deps, scope, period, ROWS),
    links: await rankLinks(deps, scope, period, ROWS),
    searches: await rankSearches(deps, scope, period, ROWS),
    languages: await rankLanguages(deps, scope, period),
  };
}
