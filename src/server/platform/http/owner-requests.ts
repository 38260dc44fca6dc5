import { runErrand } from '../workers/errand.ts';
import type { App } from './app.ts';

/** Whatever a signed-in member's call sets off is an errand of their site. Public routes pay nothing for it. */
export function runAsErrands(app: App): void {
  app.addHook('onRoute', (route) => {
    const { handler, config } = route;
    if (config?.permission === 'public') return;
    route.handler = function (request, reply) {
      const siteId = request.member?.scope.siteId;
      const handle = (): unknown => handler.call(this, request, reply);
      return siteId ? runErrand({ kind: 'request', siteId }, handle) : handle();
    };
  });
}
