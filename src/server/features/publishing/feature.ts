import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import { crawlerRoutes } from './crawler-routes.ts';
import { createDocumentCache } from './document-cache.ts';
import { createOutlineCache } from './outline.ts';
import { pageRoutes } from './page-routes.ts';
import { refreshSamplePage } from './sample-page.ts';
import { addShortcut } from './shortcut.ts';

export function publishingFeature(deps: Deps, pages: PageDirectory): Feature {
  const outlineOf = createOutlineCache(deps);
  const documents = createDocumentCache();
  return {
    async routes(app) {
      await refreshSamplePage(deps);
      addShortcut(app, pages, documents);
      pageRoutes(app, deps, pages, outlineOf, documents);
      crawlerRoutes(app, deps, pages, outlineOf, documents);
    },
  };
}
