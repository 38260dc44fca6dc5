import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { PageDirectory } from './directory.service.ts';
import { pageRoutes } from './routes.ts';

export function pagesFeature(deps: Deps, pages: PageDirectory): Feature {
  return { routes: (app) => pageRoutes(app, deps, pages) };
}
