import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { searchRoutes } from './routes.ts';
import type { Search } from './search.service.ts';

export function searchFeature(deps: Deps, sites: SiteDirectory, search: Search): Feature {
  return { routes: (app) => searchRoutes(app, deps, sites, search) };
}
