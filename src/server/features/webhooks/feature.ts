import { createGuardedPost } from '../../platform/fetch/guarded-post.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import { forgetOldDeliveries } from './deliveries.ts';
import { mailSwitchedOff } from './outcome.ts';
import { webhookRoutes } from './routes.ts';
import { startSender } from './sender.ts';

declare module '../../platform/jobs/job.ts' {
  interface JobPayloads {
    'mail-webhook-off': { id: string };
  }
}

export function webhooksFeature(deps: Deps): Feature {
  return {
    routes(app) {
      const stop = new AbortController();
      const post = createGuardedPost(deps.config, stop.signal);
      const ended = startSender(deps, post, stop.signal);
      app.addHook('onClose', () => {
        stop.abort();
        return ended();
      });
      webhookRoutes(app, deps, post);
    },
    jobs: { 'mail-webhook-off': (run) => mailSwitchedOff(deps, run) },
    hourly: () => forgetOldDeliveries(deps),
  };
}
