import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import type { Search } from '../search/search.service.ts';
import type { Counter } from './counter.service.ts';

export function analyticsFeature(
  _deps: Deps,
  _pages: PageDirectory,
  _search: Search,
  _counter: Counter,
): Feature {
  return { routes() {} };
}
