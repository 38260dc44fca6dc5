import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { LANGUAGE_CODES } from '../../../contract/appearance.ts';
import { faqAnchor, pagePath, type Surface } from '../../../contract/publishing.ts';
import { PUBLIC, READ } from '../../platform/access/permissions.ts';
import { explainError } from '../../platform/errors/explain-error.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { noSuchSite, type Site } from '../sites/sites.service.ts';
import { params, position } from './addresses.ts';
import type { DocumentCache } from './document-cache.ts';
import { HTML, PREVIEW_HTML } from './headers.ts';
import { locate, type Outline, type OutlineOf, partsOf, pillsOf } from './outline.ts';
import { renderPreview } from './preview.ts';
import { loadListing, renderChatPage, renderErrorPage, renderHelpPage, viewOf } from './render.tsx';

const listQuery = z.object({
  keyword: z.string().optional().catch(undefined),
  page: position,
  faq: position.describe('Redirects to this FAQ, or to the one that it was merged into'),
});

/** The site's own language is unknown here, so it is the browser's. */
async function sendErrorPage(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { status } = explainError(error);
  if (status >= 500) request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
  const preferred = request.headers['accept-language']?.toLowerCase();
  const html = await renderErrorPage(
    status,
    LANGUAGE_CODES.find((code) => preferred?.startsWith(code)) ?? 'en',
  );
  return reply.status(status).headers(HTML).header('cache-control', 'no-store').send(html);
}

/** Where a request leads that names an FAQ, or a keyword or part that the site no longer has. */
function redirectFor(
  surface: Surface,
  site: Site,
  outline: Outline,
  { keyword, page: part = 1, faq }: z.infer<typeof listQuery>,
): string | undefined {
  const { siteId } = site.scope;
  const place = faq && locate(outline, faq);
  if (place) return `${pagePath(surface, siteId, place)}#${faqAnchor(place.id)}`;
  if (faq || (keyword && !pillsOf(outline, site).some((pill) => pill.keyword === keyword))) {
    return pagePath(surface, siteId);
  }
  const last = partsOf(outline, keyword).length;
  return part > last ? pagePath(surface, siteId, { keyword, part: last }) : undefined;
}

export function pageRoutes(
  app: App,
  deps: Deps,
  sites: SiteDirectory,
  outlineOf: OutlineOf,
  documents: DocumentCache,
): void {
  const forVisitors = { config: PUBLIC, errorHandler: sendErrorPage };

  for (const [surface, summary] of [
    ['view', 'The public page'],
    ['demo', 'The public page, made for a frame'],
  ] as const) {
    app.get(
      `/${surface}/:publicId`,
      { ...forVisitors, schema: { summary, params, querystring: listQuery } },
      async ({ params, query }, reply) => {
        const site = await sites.get(params.publicId);
        const redirect =
          (query.keyword || query.page || query.faq) &&
          redirectFor(surface, site, await outlineOf(site), query);
        if (redirect) return reply.redirect(redirect);
        const { keyword = '', page: part = 1 } = query;
        await documents.send(reply.raw, site, {
          // The shortcut looks for the plain page under the surface's name.
          name: keyword || part > 1 ? `${surface} ${part} ${keyword}` : surface,
          headers: HTML,
          render: async () =>
            renderHelpPage(
              await viewOf(deps, site, surface),
              await loadListing(deps, site, await outlineOf(site), { keyword, part }),
            ),
        });
      },
    );
  }

  app.get(
    '/chat/:publicId',
    { ...forVisitors, schema: { summary: 'The chat alone', params } },
    async ({ params }, reply) => {
      const site = await sites.get(params.publicId);
      if (!site.settings.chatbot) throw noSuchSite();
      await documents.send(reply.raw, site, {
        name: 'chat',
        headers: HTML,
        render: async () => renderChatPage(await viewOf(deps, site, 'chat')),
      });
    },
  );

  app.get(
    '/api/preview',
    {
      config: READ,
      schema: {
        summary: 'The public page as it would look with these settings',
        querystring: z.object({
          settings: z.string().default('{}').describe('The changed settings, as JSON'),
        }),
      },
    },
    async ({ scope, query }, reply) => {
      const html = await renderPreview(deps, scope, query.settings, outlineOf);
      return reply.headers(PREVIEW_HTML).send(html);
    },
  );
}
