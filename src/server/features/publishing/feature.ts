import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import type { PageDirectory } from '../pages/directory.service.ts';

export function publishingFeature(_deps: Deps, _pages: PageDirectory): Feature {
  return { routes() {} };
}
