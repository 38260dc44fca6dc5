import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import { publishingRoutes } from './routes.ts';
import { refreshSamplePage } from './sample-page.ts';

export function publishingFeature(deps: Deps, pages: PageDirectory): Feature {
  return {
    async routes(app) {
      await refreshSamplePage(deps);
      publishingRoutes(app, deps, pages);
    },
  };
}
