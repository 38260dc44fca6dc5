import type { PagesToRead, WebsiteDrafting } from '../../../contract/transfer.ts';
import type { Nothing } from '../../platform/jobs/job.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import { draftWebsite, type Generate } from './draft-website.service.ts';
import { faqFileRoutes, type ZipExports } from './faq-file-routes.ts';
import { readingRoutes } from './reading-routes.ts';
import { queueWeeklyReadings, refreshDueCards } from './refresh.service.ts';
import { scanWebsite } from './scan.service.ts';
import { sourceRoutes } from './source-routes.ts';
import { readWebsite } from './website.service.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'scan-website': { url: string };
    'read-website': PagesToRead;
    'draft-website': WebsiteDrafting;
    'refresh-cards': Nothing;
  }
}

export function transferFeature(deps: Deps, generate: Generate, zips: ZipExports): Feature {
  return {
    routes(app) {
      readingRoutes(app, deps);
      sourceRoutes(app, deps);
      faqFileRoutes(app, deps, zips);
    },
    jobs: {
      'scan-website': (run) => scanWebsite(deps, run),
      'read-website': (run) => readWebsite(deps, run),
      'draft-website': (run) => draftWebsite(deps, generate, run),
      'refresh-cards': (run) => refreshDueCards(deps, run),
    },
    hourly: () => queueWeeklyReadings(deps),
  };
}
