import type { FastifyRequest } from 'fastify';
import { PUBLIC } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { CLOSED_TO_ROBOTS, installationSitemap, robotsTxt } from './crawlers.ts';
import { TEXT, XML } from './headers.ts';
import { placeOf } from './place.ts';

/** What crawlers read of the installation itself. A site's own sitemap is one of its documents. */
export function crawlerRoutes(app: App, deps: Deps, sites: SiteDirectory): void {
  const { publicUrl } = deps.config;

  async function rulesFor(request: FastifyRequest): Promise<string> {
    if (!request.domainSiteId) return robotsTxt(publicUrl);
    const site = await sites.get(request.domainSiteId);
    return site.settings.access === 'private'
      ? CLOSED_TO_ROBOTS
      : robotsTxt(placeOf(deps, site, request).url, site.settings.languages);
  }

  app.get(
    '/robots.txt',
    { config: PUBLIC, schema: { summary: 'Rules for crawlers' } },
    async (request, reply) => reply.headers(TEXT).send(await rulesFor(request)),
  );

  app.get(
    '/sitemap.xml',
    { config: PUBLIC, schema: { summary: "The installation's sitemap, without owners' pages" } },
    (_request, reply) => reply.headers(XML).send(installationSitemap(publicUrl)),
  );
}
