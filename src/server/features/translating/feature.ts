import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import { translationRoutes } from './routes.ts';

export function translatingFeature(deps: Deps): Feature {
  return {
    routes(app) {
      translationRoutes(app, deps);
    },
  };
}
