import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Counter } from '../analytics/counter.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import type { Search } from '../search/search.service.ts';

export function upkeepFeature(_deps: Deps, _search: Search, _writers: Writers, _counter?: Counter): Feature {
  return { routes() {} };
}
