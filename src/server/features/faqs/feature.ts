import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import { faqBulkRoutes } from './bulk-routes.ts';
import { faqRoutes } from './routes.ts';

export function faqsFeature(deps: Deps, pages: PageDirectory): Feature {
  return {
    routes(app) {
      faqRoutes(app, deps, pages);
      faqBulkRoutes(app, deps);
    },
  };
}
