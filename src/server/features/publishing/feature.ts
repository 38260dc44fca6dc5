import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import { crawlerRoutes } from './crawler-routes.ts';
import { createDocumentCache } from './document-cache.ts';
import { createOutlineCache } from './outline.ts';
import { pageRoutes } from './page-routes.ts';
import { refreshSamplePage } from './sample-page.ts';

export function publishingFeature(deps: Deps, pages: PageDirectory): Feature {
  const outlineOf = createOutlineCache(deps);
  const send = createDocumentCache();
  return {
    async routes(app) {
      await refreshSamplePage(deps);
      pageRoutes(app, deps, pages, outlineOf, send);
      crawlerRoutes(app, deps, pages, outlineOf, send);
    },
  };
}
