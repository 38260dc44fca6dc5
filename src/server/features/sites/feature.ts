import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { SiteDirectory } from './directory.service.ts';
import { siteRoutes } from './routes.ts';

export function sitesFeature(deps: Deps, sites: SiteDirectory): Feature {
  return { routes: (app) => siteRoutes(app, deps, sites) };
}
