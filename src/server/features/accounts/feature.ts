import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import { apiTokenRoutes } from './api-token-routes.ts';
import { colleagueRoutes } from './colleague-routes.ts';
import { deleteExpiredFarewells } from './farewells.queries.ts';
import { deleteExpiredInvitations } from './invitations.queries.ts';
import { ownAccountRoutes } from './own-account-routes.ts';
import { ownSiteRoutes } from './own-site-routes.ts';
import { mailResetLink } from './password-reset.service.ts';
import { accountRoutes } from './routes.ts';
import { deleteExpiredTokens } from './tokens.queries.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'mail-reset-link': { email: string };
  }
}

export function accountsFeature(deps: Deps): Feature {
  return {
    routes(app) {
      accountRoutes(app, deps);
      ownAccountRoutes(app, deps);
      ownSiteRoutes(app, deps);
      colleagueRoutes(app, deps);
      apiTokenRoutes(app, deps);
    },
    jobs: { 'mail-reset-link': (run) => mailResetLink(deps, run) },
    async hourly() {
      await deleteExpiredTokens(deps.db);
      await deleteExpiredInvitations(deps.db);
      await deleteExpiredFarewells(deps.db);
    },
  };
}
