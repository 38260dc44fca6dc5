import type { TranslateRequest } from '../../../contract/translations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { Writers } from '../authoring/writer.service.ts';
import { draftTranslations } from './draft.service.ts';
import { gettingRoutes } from './getting-routes.ts';
import { proposalRoutes } from './proposal-routes.ts';
import { translationRoutes } from './routes.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    translate: TranslateRequest;
  }
}

export function translatingFeature(deps: Deps, writers: Writers): Feature {
  return {
    routes(app) {
      translationRoutes(app, deps);
      proposalRoutes(app, deps);
      gettingRoutes(app, deps, writers);
    },
    jobs: { translate: (run) => draftTranslations(deps, writers.model, run) },
  };
}
