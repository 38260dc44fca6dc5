import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import { cardBinRoutes, knowledgeRoutes } from './routes.ts';

export function knowledgeFeature(deps: Deps): Feature {
  return {
    routes(app) {
      knowledgeRoutes(app, deps);
      cardBinRoutes(app, deps);
    },
  };
}
