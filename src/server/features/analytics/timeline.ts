import type { Figure, Timeline } from '../../../contract/analytics.ts';
import { addDays, type Day, nearestIn, type Period } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { selectCounts } from './counts.queries.ts';
import { inSlices } from './sums.ts';

const FIGURES: Record<string, Figure[]> = {
  visit: ['views'],
  faq: ['faqClicks'],
  search: ['searches'],
  answered: ['chats', 'chatsAnswered'],
  'chat-rejected': ['chatsRejected'],
  unsure: ['chats'],
  declined: ['chats'],
};

function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}

/** Has a point for every day or month, also for those on which nothing happened. */
export async function drawTimeline(
  deps: Deps,
  scope: SiteScope,
  period: Period,
  interval: Timeline['interval'],
): Promise<Timeline> {
  const startOf = (day: Day): Day => (interval === 'day' ? day : firstOfMonth(day));
  const next = (start: Day): Day => startOf(addDays(start, interval === 'day' ? 1 : 31));
  const points = new Map<Day, Timeline['points'][number]>();
  for (let start = startOf(period.from); start <= period.to; start = next(start)) {
    const day = nearestIn(period, start);
    points.set(start, {
      day,
      visitors: 0,
      views: 0,
      faqClicks: 0,
      searches: 0,
      chats: 0,
      chatsAnswered: 0,
      chatsRejected: 0,
    });
  }

  for (const measure of ['total', 'visitors'] as const) {
    for await (const slice of inSlices(deps, scope, measure, period)) {
      for (const { day, key, count } of await selectCounts(deps.db, scope, measure, slice)) {
        const point = points.get(startOf(day));
        if (!point) continue;
        if (measure === 'total') for (const figure of FIGURES[key] ?? []) point[figure] += count;
        else if (key < point.day) point.visitors += count;
      }
    }
  }
  return { interval, points: [...points.values()] };
}
