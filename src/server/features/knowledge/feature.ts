import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import { cardBinRoutes } from './bin-routes.ts';
import { knowledgeRoutes } from './routes.ts';
import { queueUnfinished } from './unfinished.ts';

export function knowledgeFeature(deps: Deps): Feature {
  return {
    routes(app) {
      knowledgeRoutes(app, deps);
      cardBinRoutes(app, deps);
    },
    hourly: () => queueUnfinished(deps),
  };
}
