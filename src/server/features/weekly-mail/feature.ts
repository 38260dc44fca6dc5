import type { Day } from '../../../contract/days.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { Clashes } from '../upkeep/clashes.service.ts';
import { mailWeek } from './mail.ts';
import { weeklyMailRoutes } from './routes.ts';
import { queueWeeklyMails } from './subscriptions.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'mail-week': { lastDay: Day; userId: string };
  }
}

export function weeklyMailFeature(deps: Deps, clashes: Clashes): Feature {
  return {
    routes: (app) => weeklyMailRoutes(app, deps, clashes),
    jobs: { 'mail-week': ({ scope, payload }) => mailWeek(deps, clashes, scope, payload.lastDay) },
    hourly: () => queueWeeklyMails(deps),
  };
}
