import { z } from 'zod';
import { domainInput, domainSetup } from '../../../../contract/domains.ts';
import { acknowledge, acknowledgement, claims, line } from '../../../../contract/fields.ts';
import { MANAGE, PUBLIC } from '../../../platform/access/permissions.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import type { App } from '../../../platform/http/app.ts';
import { hostNameOf } from '../../../platform/http/hosts.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import type { SiteAt } from './directory.ts';
import { checkSetup, wantDomain } from './domains.service.ts';

export function domainRoutes(app: App, deps: Deps, siteAt: SiteAt): void {
  app.get(
    '/api/domains/setup',
    {
      config: MANAGE,
      schema: {
        summary: "List the DNS records that the site's domain needs, and check them",
        response: { 200: z.object({ setup: domainSetup.nullable() }) },
      },
    },
    async ({ scope }) => ({ setup: await checkSetup(deps, scope) }),
  );

  app.put(
    '/api/domains/setup',
    {
      config: MANAGE,
      schema: {
        summary: 'Begin or give up setting a domain up. `PUT /api/MetaData` puts it to use',
        body: z.object({ ...claims, domain: domainInput }),
        response: { 200: acknowledgement },
      },
    },
    async ({ scope, body, hostname }) => {
      await wantDomain(deps, scope, body.domain, hostname);
      return acknowledge('Saved.');
    },
  );

  app.get(
    '/api/domains/known',
    {
      config: PUBLIC,
      schema: {
        summary: 'For a proxy that gets certificates on demand: 200 for a name that Askwell serves, else 404',
        querystring: z.object({ domain: line.toLowerCase().max(253) }),
        response: { 200: acknowledgement },
      },
    },
    async ({ query: { domain } }, reply) => {
      reply.header('cache-control', 'no-store');
      if (domain !== hostNameOf(deps.config.publicUrl) && !(await siteAt(domain)))
        throw new AppError('not_found', 'No site has this domain.');
      return acknowledge('Askwell serves this domain.');
    },
  );
}
