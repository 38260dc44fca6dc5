import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { faqBulkRoutes } from './bulk-routes.ts';
import { faqRoutes } from './routes.ts';

export function faqsFeature(deps: Deps, sites: SiteDirectory): Feature {
  return {
    routes(app) {
      faqRoutes(app, deps, sites);
      faqBulkRoutes(app, deps);
    },
  };
}
