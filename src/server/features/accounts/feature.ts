import type { Deps } from '../../platform/deps.ts';
import type { Feature } from '../../platform/feature.ts';
import { mailResetLink } from './password-reset.service.ts';
import { accountRoutes } from './routes.ts';
import { forgetExpiredSessions } from './sessions.service.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'mail-reset-link': { email: string };
  }
}

export function accountsFeature(deps: Deps): Feature {
  return {
    routes: (app) => accountRoutes(app, deps),
    jobs: { 'mail-reset-link': (run) => mailResetLink(deps, run) },
    hourly: () => forgetExpiredSessions(deps),
  };
}
