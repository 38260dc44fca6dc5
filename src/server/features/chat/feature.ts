import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { Counter } from '../analytics/counter.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import type { Search } from '../search/search.service.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { chatRoutes } from './chat-routes.ts';
import { expireConversations } from './histories.service.ts';
import { historyRoutes } from './history-routes.ts';
import { mailMessage } from './inbox.service.ts';
import { inboxRoutes } from './inbox-routes.ts';
import { nearMissRoutes } from './near-miss-routes.ts';
import { visitorRoutes } from './visitor-routes.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'mail-message': { id: string };
  }
}

export function chatFeature(
  deps: Deps,
  sites: SiteDirectory,
  search: Search,
  counter: Counter,
  writers: Writers,
): Feature {
  const chatbot = { deps, search, counter, writers };
  return {
    routes(app) {
      chatRoutes(app, chatbot, sites);
      visitorRoutes(app, chatbot, sites);
      nearMissRoutes(app, chatbot);
      historyRoutes(app, deps);
      inboxRoutes(app, deps);
    },
    jobs: { 'mail-message': (run) => mailMessage(deps, run) },
    hourly: () => expireConversations(deps),
  };
}
