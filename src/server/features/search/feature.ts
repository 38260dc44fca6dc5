import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import type { Search } from './search.service.ts';

export function searchFeature(_deps: Deps, _pages: PageDirectory, _search: Search): Feature {
  return { routes() {} };
}
