import type { Config } from './config.ts';
import { enforceAccess } from './features/accounts/access.ts';
import { mailResetLink } from './features/accounts/password-reset.service.ts';
import { accountRoutes } from './features/accounts/routes.ts';
import { forgetExpiredSessions } from './features/accounts/sessions.service.ts';
import { generateFaqs } from './features/authoring/generate.service.ts';
import { authoringRoutes } from './features/authoring/routes.ts';
import { summarizeCards } from './features/authoring/summaries.service.ts';
import { createWriters } from './features/authoring/writer.service.ts';
import { faqBulkRoutes } from './features/faqs/bulk-routes.ts';
import { faqRoutes } from './features/faqs/routes.ts';
import { cardBinRoutes, knowledgeRoutes } from './features/knowledge/routes.ts';
import { createPageDirectory } from './features/pages/directory.service.ts';
import { pageRoutes } from './features/pages/routes.ts';
import { deleteExpiredCounters } from './platform/database/counters.queries.ts';
import type { Deps } from './platform/deps.ts';
import type { App } from './platform/http/app.ts';
import { createApp, systemRoutes } from './platform/http/create-app.ts';
import { dashboardRoutes } from './platform/http/dashboard-routes.ts';
import { deleteEndedJobs } from './platform/jobs/jobs.queries.ts';
import { jobRoutes } from './platform/jobs/routes.ts';
import { startJobRunner } from './platform/jobs/runner.ts';
import { openDeps } from './platform/open-deps.ts';
import { repeat } from './platform/repeat.ts';
import { DAY, HOUR } from './platform/time.ts';

export interface Askwell {
  /** Not listening yet. Closing it finishes open requests, stops all background work and closes the database. */
  app: App;
  deps: Deps;
}

async function tidyUp(deps: Deps): Promise<void> {
  await forgetExpiredSessions(deps);
  await deleteExpiredCounters(deps.db);
  await deleteEndedJobs(deps.db, Date.now() - 7 * DAY);
}

/** Wires the features together. `beforeRoutes` may add hooks that see every route. */
export async function buildAskwell(config: Config, beforeRoutes?: (app: App) => void): Promise<Askwell> {
  const deps = await openDeps(config);
  const pages = createPageDirectory(deps);
  const writers = createWriters(deps);

  const app = await createApp(deps);
  // Fastify runs these hooks last to first, so the database closes after everything that uses it.
  app.addHook('onClose', () => deps.db.destroy());
  enforceAccess(app, deps);
  beforeRoutes?.(app);

  systemRoutes(app, deps);
  jobRoutes(app, deps);
  pageRoutes(app, deps, pages);
  accountRoutes(app, deps);
  knowledgeRoutes(app, deps);
  cardBinRoutes(app, deps);
  faqRoutes(app, deps, pages);
  faqBulkRoutes(app, deps);
  authoringRoutes(app, deps, writers);
  await dashboardRoutes(app);

  const stopJobs = startJobRunner(deps, {
    'mail-reset-link': (run) => mailResetLink(deps, run),
    'summarize-cards': (run) => summarizeCards(deps, writers, run),
    'generate-faqs': (run) => generateFaqs(deps, writers.current, run),
  });
  app.addHook('onClose', stopJobs);
  app.addHook('onClose', repeat(deps.log, 'tidying up', HOUR, () => tidyUp(deps)).stop);

  return { app, deps };
}
