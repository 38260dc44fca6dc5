import type { Overview, PeriodQuery } from '../../../contract/analytics.ts';
import { addDays, countDays, type Day, dayIn, type Period, periodBefore } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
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

export async function resolvePeriod(
  deps: Deps,
  scope: SiteScope,
  { from, to, days }: PeriodQuery,
): Promise<{ period: Period; today: Day }> {
  const today = dayIn((await getSite(deps, scope)).settings.timeZone, Date.now());
  const last = to ?? (from && from > today ? from : today);
  return { period: { from: from ?? addDays(last, 1 - days), to: last }, today };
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
