import { deleteExpiredCounters } from '../database/counters.queries.ts';
import { dashboardRoutes } from '../http/dashboard-routes.ts';
import { systemRoutes } from '../http/system-routes.ts';
import { deleteEndedJobs } from '../jobs/jobs.queries.ts';
import { jobRoutes } from '../jobs/routes.ts';
import { forgetOldKeys } from '../repeats/request-keys.ts';
import { DAY } from '../time/durations.ts';
import type { Deps } from './deps.ts';
import type { Feature } from './feature.ts';

/** What belongs to no feature: health, the API document, jobs and the built files. */
export function systemFeature(deps: Deps): Feature {
  return {
    async routes(app) {
      systemRoutes(app, deps);
      jobRoutes(app, deps);
      await dashboardRoutes(app);
    },
    async hourly() {
      await deleteExpiredCounters(deps.db);
      await forgetOldKeys(deps);
      await deleteEndedJobs(deps.db, Date.now() - 7 * DAY);
    },
  };
}
