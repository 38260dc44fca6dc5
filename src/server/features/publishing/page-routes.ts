import { z } from 'zod';
import { line } from '../../../contract/fields.ts';
import { chooseLanguage } from '../../../contract/languages.ts';
import { PATHS, splitFolder } from '../../../contract/site-addresses.ts';
import { PUBLIC } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { inLanguage, listQuery, params, position } from './addresses.ts';
import type { Edition } from './edition.ts';
import { sendErrorPage } from './error-page.service.ts';
import type { Replies } from './replies.ts';

export function pageRoutes(app: App, sites: SiteDirectory, send: Replies): void {
  const forVisitors = { config: PUBLIC, errorHandler: sendErrorPage };
  const q = line.catch('');

  async function editionOf({ publicId }: { publicId: string }, wanted?: string): Promise<Edition> {
    const site = await sites.get(publicId);
    return { site, language: chooseLanguage(site.settings, wanted) };
  }

  for (const [surface, summary] of [
    ['view', 'The public page'],
    ['demo', 'The public page, made for a frame'],
  ] as const) {
    app.get(
      `/${surface}/:publicId`,
      { ...forVisitors, schema: { summary, params, querystring: listQuery } },
      async ({ params, query }, reply) =>
        send.home(reply, await editionOf(params, query.language), surface, query),
    );
  }

  app.get(
    '/view/:publicId/*',
    {
      ...forVisitors,
      schema: {
        summary:
          "An answer by its slug, its Markdown, a section, or another of the site's pages; in another language below its code",
        params: params.extend({ '*': z.string() }),
        querystring: listQuery.extend({ q }),
      },
    },
    async ({ params, query }, reply) => {
      const asked = params['*'].replace(/\/$/, '');
      const { folder, path } = splitFolder(asked);
      const edition = await editionOf(params, folder || query.language);
      if (folder && !edition.site.settings.languages.includes(folder))
        return send.document(reply, edition, asked);
      if (path === PATHS.home) return send.home(reply, edition, 'view', query);
      if (path === PATHS.search) return send.search(reply, edition, query.q);
      if (path === PATHS.llms) return send.llms(reply, edition, query.page ?? 1);
      return send.document(reply, edition, path);
    },
  );

  app.get(
    '/view/:publicId/search',
    {
      ...forVisitors,
      schema: { summary: 'Search results as a page', params, querystring: inLanguage.extend({ q }) },
    },
    async ({ params, query }, reply) => send.search(reply, await editionOf(params, query.language), query.q),
  );

  app.get(
    '/view/:publicId/llms.txt',
    {
      config: PUBLIC,
      schema: {
        summary: 'The published FAQs as Markdown',
        params,
        querystring: inLanguage.extend({ page: position }),
      },
    },
    async ({ params, query }, reply) =>
      send.llms(reply, await editionOf(params, query.language), query.page ?? 1),
  );

  app.get(
    '/view/:publicId/sitemap.xml',
    { config: PUBLIC, schema: { summary: "The public page's sitemap", params } },
    async ({ params }, reply) => send.document(reply, await editionOf(params), PATHS.sitemap),
  );

  app.get(
    '/chat/:publicId',
    { ...forVisitors, schema: { summary: 'The chat alone', params, querystring: inLanguage } },
    async ({ params, query }, reply) => send.chat(reply, await editionOf(params, query.language)),
  );
}
