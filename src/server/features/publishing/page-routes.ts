import { z } from 'zod';
import { line } from '../../../contract/fields.ts';
import { PATHS } from '../../../contract/site-addresses.ts';
import { PUBLIC } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { listQuery, params, position } from './addresses.ts';
import { sendErrorPage } from './error-page.service.ts';
import type { Replies } from './replies.ts';

export function pageRoutes(app: App, sites: SiteDirectory, send: Replies): void {
  const forVisitors = { config: PUBLIC, errorHandler: sendErrorPage };

  for (const [surface, summary] of [
    ['view', 'The public page'],
    ['demo', 'The public page, made for a frame'],
  ] as const) {
    app.get(
      `/${surface}/:publicId`,
      { ...forVisitors, schema: { summary, params, querystring: listQuery } },
      async ({ params, query }, reply) => send.home(reply, await sites.get(params.publicId), surface, query),
    );
  }

  app.get(
    '/view/:publicId/*',
    {
      ...forVisitors,
      schema: {
        summary: "An answer by its slug, its Markdown, a section, or another of the site's pages",
        params: params.extend({ '*': z.string() }),
      },
    },
    async ({ params }, reply) =>
      send.document(reply, await sites.get(params.publicId), params['*'].replace(/\/$/, '')),
  );

  app.get(
    '/view/:publicId/search',
    {
      ...forVisitors,
      schema: { summary: 'Search results as a page', params, querystring: z.object({ q: line.catch('') }) },
    },
    async ({ params, query }, reply) => send.search(reply, await sites.get(params.publicId), query.q),
  );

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
    async ({ params, query }, reply) => send.llms(reply, await sites.get(params.publicId), query.page ?? 1),
  );

  app.get(
    '/view/:publicId/sitemap.xml',
    { config: PUBLIC, schema: { summary: "The public page's sitemap", params } },
    async ({ params }, reply) => send.document(reply, await sites.get(params.publicId), PATHS.sitemap),
  );

  app.get(
    '/chat/:publicId',
    { ...forVisitors, schema: { summary: 'The chat alone', params } },
    async ({ params }, reply) => send.chat(reply, await sites.get(params.publicId)),
  );
}
