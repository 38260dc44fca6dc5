import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { Counter } from '../analytics/counter.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import type { Gaps } from './gaps.ts';
import { createGapWatch, lookForClosedGaps } from './note-gaps.ts';
import { insightRoutes } from './routes.ts';

export function insightsFeature(deps: Deps, gaps: Gaps, counter: Counter, writers: Writers): Feature {
  return {
    routes: (app) => insightRoutes(app, deps, counter, gaps, writers),
    jobs: { 'note-gaps': createGapWatch(deps, gaps) },
    hourly: () => lookForClosedGaps(deps),
  };
}
