import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import {
  dropForgottenArchives,
  importArchive,
  type UploadedArchive,
} from './archives/import-archive.service.ts';
import { importAddress } from './published/import-address.service.ts';
import { redirectRoutes } from './redirects/routes.ts';
import { importRoutes } from './routes.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'import-archive': UploadedArchive;
    'import-address': { id: string; url: string };
  }
}

export function movingFeature(deps: Deps): Feature {
  return {
    routes(app) {
      importRoutes(app, deps);
      redirectRoutes(app, deps);
    },
    jobs: {
      'import-archive': (run) => importArchive(deps, run),
      'import-address': (run) => importAddress(deps, run),
    },
    hourly: () => dropForgottenArchives(deps),
  };
}
