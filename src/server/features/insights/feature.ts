import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Counter } from '../analytics/counter.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import type { Search } from '../search/search.service.ts';

export function insightsFeature(_deps: Deps, _search: Search, _counter: Counter, _writers: Writers): Feature {
  return { routes() {} };
}
