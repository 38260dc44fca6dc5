import type { Feature } from '../../platform/wiring/feature.ts';
import { assistantRoutes } from './routes.ts';
import type { Services } from './tool.ts';

/** A site as tools for AI assistants, over MCP. */
export function assistantsFeature(services: Services): Feature {
  return { routes: (app) => assistantRoutes(app, services) };
}
