import type { Nothing } from '../../platform/jobs/job.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { Counter } from '../analytics/counter.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import type { Search } from '../search/search.service.ts';
import { checkStale } from './check-stale.service.ts';
import type { Clashes } from './clashes.service.ts';
import { proposeCleanUp } from './clean-up.service.ts';
import { deletePurgedFindings } from './findings.queries.ts';
import { deletePurgedDetails } from './old-details.queries.ts';
import { upkeepRoutes } from './routes.ts';
import { mailStale } from './stale-mail.service.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'find-duplicates': Nothing;
    'mail-stale': Nothing;
  }
}

export function upkeepFeature(
  deps: Deps,
  search: Search,
  writers: Writers,
  counter: Counter,
  clashes: Clashes,
): Feature {
  return {
    routes: (app) => upkeepRoutes(app, deps, writers, clashes),
    async hourly() {
      await deletePurgedFindings(deps.db);
      await deletePurgedDetails(deps.db);
    },
    jobs: {
      'check-stale': (run) => checkStale(deps, search, run),
      'mail-stale': (run) => mailStale(deps, run),
      'find-duplicates': (run) => proposeCleanUp(deps, search, writers, counter, run),
    },
  };
}
