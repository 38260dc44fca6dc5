import { z } from 'zod';
import { PUBLIC } from '../../platform/access/permissions.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { params, position } from './addresses.ts';
import { installationSitemap, llmsParts, llmsTxt, robotsTxt, sitemapOf } from './crawlers.ts';
import type { DocumentCache } from './document-cache.ts';
import { TEXT, XML } from './headers.ts';
import type { OutlineOf } from './outline.ts';

export function crawlerRoutes(
  app: App,
  deps: Deps,
  sites: SiteDirectory,
  outlineOf: OutlineOf,
  documents: DocumentCache,
): void {
  const { publicUrl } = deps.config;

  app.get(
    '/view/:publicId/llms.txt',
    {
      config: PUBLIC,
      schema: {
        summary: 'The published FAQs as Markdown',
        params,
        querystring: z.object({ page: position }),
      },
    },
    async ({ params, query: { page: part = 1 } }, reply) => {
      const site = await sites.get(params.publicId);
      const outline = await outlineOf(site);
      if (part > llmsParts(outline).length) throw new AppError('not_found', 'The FAQs end before this page.');
      return documents.send(reply.raw, site, {
        name: `llms ${part}`,
        headers: TEXT,
        render: () => llmsTxt(deps, site, outline, part),
      });
    },
  );

  app.get(
    '/view/:publicId/sitemap.xml',
    { config: PUBLIC, schema: { summary: "The public page's sitemap", params } },
    async ({ params }, reply) => {
      const site = await sites.get(params.publicId);
      return documents.send(reply.raw, site, {
        name: 'sitemap',
        headers: XML,
        render: async () => sitemapOf(publicUrl, site, await outlineOf(site)),
      });
    },
  );

  app.get('/robots.txt', { config: PUBLIC, schema: { summary: 'Rules for crawlers' } }, (_request, reply) =>
    reply.headers(TEXT).send(robotsTxt(publicUrl)),
  );

  app.get(
    '/sitemap.xml',
    { config: PUBLIC, schema: { summary: "The installation's sitemap, without owners' pages" } },
    (_request, reply) => reply.headers(XML).send(installationSitemap(publicUrl)),
  );
}
