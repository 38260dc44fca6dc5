import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import { pruneEvents } from './activity.service.ts';
import { activityRoutes } from './routes.ts';

export function activityFeature(deps: Deps): Feature {
  return { routes: (app) => activityRoutes(app, deps), hourly: () => pruneEvents(deps) };
}
