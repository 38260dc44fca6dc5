import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';

export function transferFeature(_deps: Deps): Feature {
  return { routes() {} };
}
