import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { ClaimCheck } from '../search/claims.service.ts';
import type { Search } from '../search/search.service.ts';
import { connectionRoutes } from './connection-routes.ts';
import { generateFaqs } from './generate.service.ts';
import { proposeKeywords } from './keywords.service.ts';
import { openQuestionRoutes } from './open-questions-routes.ts';
import { authoringRoutes } from './routes.ts';
import { suggestSections } from './suggest-sections.service.ts';
import { summarizeCards } from './summaries.service.ts';
import type { Writers } from './writer.service.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'generate-faqs': { cardIds?: string[] };
    'generate-keywords': Nothing;
    'suggest-sections': Nothing;
  }
}

export function authoringFeature(
  deps: Deps,
  search: Search,
  writers: Writers,
  claimCheck: ClaimCheck,
): Feature {
  return {
    routes(app) {
      app.addHook('onClose', async () => claimCheck.stop());
      authoringRoutes(app, deps, search, writers, claimCheck);
      connectionRoutes(app, deps, writers);
      openQuestionRoutes(app, deps, search);
    },
    jobs: {
      'summarize-cards': (run) => summarizeCards(deps, writers, run),
      'generate-faqs': (run) => generateFaqs(deps, writers.current, search, claimCheck, run),
      'generate-keywords': (run) => proposeKeywords(deps, search, writers.model, run),
      'suggest-sections': (run) => suggestSections(deps, search, run),
    },
  };
}
