import type { Config } from './config.ts';
import { enforceAccess } from './features/accounts/access.ts';
import { accountsFeature } from './features/accounts/feature.ts';
import { activityFeature } from './features/activity/feature.ts';
import { createCounter } from './features/analytics/counter.service.ts';
import { analyticsFeature } from './features/analytics/feature.ts';
import { assistantsFeature } from './features/assistants/feature.ts';
import { authoringFeature } from './features/authoring/feature.ts';
import { generateFaqs } from './features/authoring/generate.service.ts';
import { createWriters } from './features/authoring/writer.service.ts';
import { chatFeature } from './features/chat/feature.ts';
import { faqsFeature } from './features/faqs/feature.ts';
import { hostingFeature } from './features/hosting/feature.ts';
import { insightsFeature } from './features/insights/feature.ts';
import { createGaps } from './features/insights/gaps.ts';
import { knowledgeFeature } from './features/knowledge/feature.ts';
import { movingFeature } from './features/moving/feature.ts';
import { archiveFiles } from './features/moving/own-archive/export.service.ts';
import { publishingFeature } from './features/publishing/feature.ts';
import { openStaticSite } from './features/publishing/static-site/static-site.service.ts';
import { createClaimCheck } from './features/search/claims.service.ts';
import { searchFeature } from './features/search/feature.ts';
import { createSearch } from './features/search/search.service.ts';
import { createSiteDirectory } from './features/sites/directory.service.ts';
import { sitesFeature } from './features/sites/feature.ts';
import { transferFeature } from './features/transfer/feature.ts';
import { translatingFeature } from './features/translating/feature.ts';
import { createClashes } from './features/upkeep/clashes.service.ts';
import { upkeepFeature } from './features/upkeep/feature.ts';
import { webhooksFeature } from './features/webhooks/feature.ts';
import { weeklyMailFeature } from './features/weekly-mail/feature.ts';
import type { App } from './platform/http/app.ts';
import { createApp } from './platform/http/create-app.ts';
import { startJobRunner } from './platform/jobs/runner.ts';
import { answerRepeats } from './platform/repeats/answer-repeats.ts';
import { HOUR, SECOND } from './platform/time/durations.ts';
import { repeat } from './platform/time/repeat.ts';
import type { Deps } from './platform/wiring/deps.ts';
import { openDeps } from './platform/wiring/open-deps.ts';
import { systemFeature } from './platform/wiring/system-feature.ts';

export interface Askwell {
  /** Not listening yet. Closing it finishes open requests, stops all background work and closes the database. */
  app: App;
  deps: Deps;
}

/** Wires the features together. `beforeRoutes` may add hooks that see every route. */
export async function buildAskwell(config: Config, beforeRoutes?: (app: App) => void): Promise<Askwell> {
  const deps = await openDeps(config);
  const sites = createSiteDirectory(deps);
  const search = createSearch(deps, sites);
  const claimCheck = createClaimCheck(deps, search);
  const counter = createCounter(deps);
  const writers = await createWriters(deps);
  const gaps = createGaps(deps, search);
  const clashes = createClashes(deps);
  const hosting = hostingFeature(deps, sites);

  // A feature uses only the services of those before it.
  const features = [
    sitesFeature(deps, sites),
    accountsFeature(deps),
    knowledgeFeature(deps),
    faqsFeature(deps, sites),
    searchFeature(deps, sites, search),
    analyticsFeature(deps, sites, counter),
    authoringFeature(deps, search, writers, claimCheck),
    translatingFeature(deps, writers),
    upkeepFeature(deps, search, writers, counter, clashes),
    chatFeature(deps, sites, search, counter, writers),
    insightsFeature(deps, gaps, counter, writers),
    transferFeature(deps, (run) => generateFaqs(deps, writers.current, search, claimCheck, run), {
      site: (scope, url) => openStaticSite(deps, scope, url),
      archive: async (scope) => archiveFiles(deps, scope),
    }),
    movingFeature(deps),
    publishingFeature(deps, sites, search),
    assistantsFeature({ deps, sites, search, counter, writers, listGaps: gaps.list }),
    activityFeature(deps),
    webhooksFeature(deps),
    weeklyMailFeature(deps, clashes),
    hosting,
    systemFeature(deps),
  ];

  const app = await createApp(deps);
  // Fastify runs these hooks last to first, so the database closes after everything that uses it.
  app.addHook('onClose', () => deps.db.destroy());
  for (const service of [search, counter, writers]) app.addHook('onClose', () => service.stop());
  enforceAccess(app, deps);
  answerRepeats(app, deps);
  hosting.guard(app);
  beforeRoutes?.(app);

  for (const { routes, hourly, timed } of features) {
    await routes(app);
    if (hourly) app.addHook('onClose', repeat(deps.log, 'hourly work', HOUR, hourly).stop);
    if (timed) app.addHook('onClose', repeat(deps.log, 'timed work', SECOND, timed).stop);
  }
  app.addHook('onClose', startJobRunner(deps, Object.assign({}, ...features.map(({ jobs }) => jobs))));

  return { app, deps };
}
