import { dayIn } from '../../../contract/days.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import type { Counter } from './counter.service.ts';
import { logRoutes } from './log-routes.ts';
import { forgetOldSearches } from './missed-searches.service.ts';
import { reportRoutes } from './report-routes.ts';
import { deleteSaltsBefore } from './salts.queries.ts';
import { deleteLastSearchesBefore } from './store.queries.ts';
import { TYPING_PAUSE } from './store-searches.ts';

/** Twelve hours behind UTC: the zone in which a day ends last. */
const LAST_ZONE = 'Etc/GMT+12';

export function analyticsFeature(deps: Deps, sites: SiteDirectory, counter: Counter): Feature {
  return {
    routes(app) {
      logRoutes(app, deps, sites, counter);
      reportRoutes(app, deps, counter);
    },
    async hourly() {
      // Without its salt, nobody can work out whose a day's hashes were.
      await deleteSaltsBefore(deps.db, dayIn(LAST_ZONE, Date.now()));
      await deleteLastSearchesBefore(deps.db, Date.now() - TYPING_PAUSE);
      await forgetOldSearches(deps);
    },
  };
}
