import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import { searchRoutes } from './routes.ts';
import type { Search } from './search.service.ts';

export function searchFeature(deps: Deps, pages: PageDirectory, search: Search): Feature {
  return { routes: (app) => searchRoutes(app, deps, pages, search) };
}
