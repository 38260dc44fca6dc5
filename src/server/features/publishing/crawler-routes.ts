import { PUBLIC } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { installationSitemap, robotsTxt } from './crawlers.ts';
import { TEXT, XML } from './headers.ts';

/** What crawlers read of the installation itself. A site's own sitemap is one of its documents. */
export function crawlerRoutes(app: App, { config: { publicUrl } }: Deps): void {
  app.get('/robots.txt', { config: PUBLIC, schema: { summary: 'Rules for crawlers' } }, (_request, reply) =>
    reply.headers(TEXT).send(robotsTxt(publicUrl)),
  );

  app.get(
    '/sitemap.xml',
    { config: PUBLIC, schema: { summary: "The installation's sitemap, without owners' pages" } },
    (_request, reply) => reply.headers(XML).send(installationSitemap(publicUrl)),
  );
}
