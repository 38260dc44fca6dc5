import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Feature } from '../../platform/wiring/feature.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { guardPrivateSites } from './access/gate.ts';
import { accessRoutes } from './access/routes.ts';
import { createDomainDirectory } from './domains/directory.ts';
import { domainRoutes } from './domains/routes.ts';
import { serveDomains } from './domains/serve-domains.ts';
import { openToOtherOrigins } from './other-origins.ts';
import { settingsRoute } from './settings-route.ts';

/** Where a site is served, and to whom. `guard` must be called before any feature adds a route. */
export function hostingFeature(deps: Deps, sites: SiteDirectory): Feature & { guard(app: App): void } {
  const siteAt = createDomainDirectory(deps);
  return {
    guard(app) {
      serveDomains(app, deps, siteAt);
      guardPrivateSites(app, deps, sites);
      openToOtherOrigins(app, deps, sites);
    },
    async routes(app) {
      settingsRoute(app, deps);
      domainRoutes(app, deps, siteAt);
      await accessRoutes(app, deps, sites);
    },
  };
}
