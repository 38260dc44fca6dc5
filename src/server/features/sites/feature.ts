import type { Nothing } from '../../platform/jobs/job.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { SiteDirectory } from './directory.service.ts';
import { siteRoutes } from './routes.ts';
import { removeUnusedImages, watchUnusedImages } from './unused-images.service.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'remove-unused-images': Nothing;
  }
}

export function sitesFeature(deps: Deps, sites: SiteDirectory): Feature {
  return {
    routes: (app) => siteRoutes(app, deps, sites),
    jobs: { 'remove-unused-images': ({ scope }) => removeUnusedImages(deps, scope) },
    hourly: watchUnusedImages(deps),
  };
}
