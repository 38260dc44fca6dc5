import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { SiteDirectory } from './directory.service.ts';
import { siteRoutes } from './routes.ts';

export function sitesFeature(deps: Deps, sites: SiteDirectory): Feature {
  return { routes: (app) => siteRoutes(app, deps, sites) };
}
