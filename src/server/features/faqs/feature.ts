import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { faqBulkRoutes } from './bulk-routes.ts';
import { proposalRoutes } from './proposal-routes.ts';
import { faqRoutes } from './routes.ts';
import { turnDueFaqs } from './schedule.service.ts';
import { sectionRoutes } from './sections/routes.ts';

export function faqsFeature(deps: Deps, sites: SiteDirectory): Feature {
  return {
    routes(app) {
      faqRoutes(app, deps, sites);
      faqBulkRoutes(app, deps);
      proposalRoutes(app, deps);
      sectionRoutes(app, deps, sites);
    },
    timed: () => turnDueFaqs(deps),
  };
}
