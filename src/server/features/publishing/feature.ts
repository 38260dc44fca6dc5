import { isDiskFull } from '../../platform/errors/explain-error.ts';
import { createForeignHost } from '../../platform/http/hosts.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { Search } from '../search/search.service.ts';
import { createVisitorSearch } from '../search/visitor-search.service.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { crawlerRoutes } from './crawler-routes.ts';
import { createDocumentCache } from './document-cache.ts';
import { createOutlineCache } from './outline.ts';
import { pageRoutes } from './page-routes.ts';
import { previewRoutes } from './preview-routes.ts';
import { createReplies } from './replies.ts';
import { refreshSampleSite } from './sample-site.ts';
import { addShortcut } from './shortcut.ts';

export function publishingFeature(deps: Deps, sites: SiteDirectory, search: Search): Feature {
  const outlineOf = createOutlineCache(deps);
  const documents = createDocumentCache();
  return {
    async routes(app) {
      await refreshSampleSite(deps).catch((error: unknown) => isDiskFull(error) || Promise.reject(error));
      addShortcut(app, sites, documents, createForeignHost(deps.config.publicUrl));
      pageRoutes(app, sites, createReplies(deps, outlineOf, documents, createVisitorSearch(deps, search)));
      previewRoutes(app, deps, outlineOf);
      crawlerRoutes(app, deps, sites);
    },
  };
}
