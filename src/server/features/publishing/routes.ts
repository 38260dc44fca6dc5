import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { LANGUAGE_CODES } from '../../../contract/appearance.ts';
import { faqAnchor, pagePath, type Surface } from '../../../contract/publishing.ts';
import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import { type App, MEMBER, PUBLIC } from '../../platform/http/app.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import type { Page } from '../pages/pages.service.ts';
import { createVersionCache } from '../pages/version-cache.service.ts';
import { installationSitemap, llmsParts, llmsTxt, pageSitemap, robotsTxt } from './crawlers.ts';
import { createDocumentCache } from './document-cache.ts';
import { HTML, PREVIEW_HTML, TEXT, XML } from './headers.ts';
import { loadOutline, locate, type Outline, pillsOf } from './outline.ts';
import { renderPreview } from './preview.ts';
import {
  loadListing,
  partsOf,
  renderChatPage,
  renderHelpPage,
  renderNotFoundPage,
  siteOf,
} from './render.tsx';

const OUTLINE_CACHE_BYTES = 24 * 1024 * 1024;
const OUTLINE_ENTRY_BYTES = 300;

const params = z.object({ publicId: z.string() });
// A visitor with a mangled link gets the page, not an error.
const position = z.coerce.number().int().min(1).optional().catch(undefined);
const listQuery = z.object({
  keyword: z.string().optional().catch(undefined),
  page: position,
  faq: position.describe('Redirects to this FAQ, or to the one that it was merged into'),
});

async function sendNotFound(reply: FastifyReply): Promise<FastifyReply> {
  const preferred = reply.request.headers['accept-language']?.toLowerCase();
  const language = LANGUAGE_CODES.find((code) => preferred?.startsWith(code)) ?? 'en';
  const html = await renderNotFoundPage(language);
  return reply.status(404).headers(HTML).header('cache-control', 'no-store').send(html);
}

/** Where a request leads that names an FAQ, or a keyword or part that the page no longer has. */
function redirectFor(
  surface: Surface,
  page: Page,
  outline: Outline,
  { keyword, page: part = 1, faq }: z.infer<typeof listQuery>,
): string | undefined {
  const { pageId } = page.scope;
  const place = faq && locate(outline, faq);
  if (place) return `${pagePath(surface, pageId, place)}#${faqAnchor(place.id)}`;
  if (faq || (keyword && !pillsOf(outline, page).some((pill) => pill.keyword === keyword))) {
    return pagePath(surface, pageId);
  }
  const last = partsOf(outline, keyword).length;
  return part > last ? pagePath(surface, pageId, { keyword, part: last }) : undefined;
}

export function publishingRoutes(app: App, deps: Deps, pages: PageDirectory): void {
  const { publicUrl } = deps.config;
  const send = createDocumentCache();
  const outlines = createVersionCache<Outline>(
    OUTLINE_CACHE_BYTES,
    ({ entries, keywords }) => (entries.length + keywords.length) * OUTLINE_ENTRY_BYTES,
  );
  const outlineOf = (page: Page): Promise<Outline> => outlines(page, '', () => loadOutline(deps, page.scope));

  for (const [surface, summary] of [
    ['view', 'The public page'],
    ['demo', 'The public page, made for a frame'],
  ] as const) {
    app.get(
      `/${surface}/:publicId`,
      { config: PUBLIC, schema: { summary, params, querystring: listQuery } },
      async ({ params, query }, reply) => {
        const page = await pages.find(params.publicId);
        if (!page) return sendNotFound(reply);
        const { keyword = '', page: part = 1, faq } = query;
        const redirect =
          (keyword || part > 1 || faq) && redirectFor(surface, page, await outlineOf(page), query);
        if (redirect) return reply.redirect(redirect);
        return send(reply, page, {
          name: `${surface} ${part} ${keyword}`,
          headers: HTML,
          render: async () =>
            renderHelpPage(
              await siteOf(deps, page, surface),
              await loadListing(deps, page, await outlineOf(page), { keyword, part }),
            ),
        });
      },
    );
  }

  app.get(
    '/chat/:publicId',
    { config: PUBLIC, schema: { summary: 'The chat alone', params } },
    async ({ params }, reply) => {
      const page = await pages.find(params.publicId);
      if (!page?.settings.chatbot) return sendNotFound(reply);
      return send(reply, page, {
        name: 'chat',
        headers: HTML,
        render: async () => renderChatPage(await siteOf(deps, page, 'chat')),
      });
    },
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
    async ({ params, query: { page: part = 1 } }, reply) => {
      const page = await pages.get(params.publicId);
      const outline = await outlineOf(page);
      if (part > llmsParts(outline).length) throw new AppError('not_found', 'The FAQs end before this page.');
      return send(reply, page, {
        name: `llms ${part}`,
        headers: TEXT,
        render: () => llmsTxt(deps, page, outline, part),
      });
    },
  );

  app.get(
    '/view/:publicId/sitemap.xml',
    { config: PUBLIC, schema: { summary: "The public page's sitemap", params } },
    async ({ params }, reply) => {
      const page = await pages.get(params.publicId);
      return send(reply, page, {
        name: 'sitemap',
        headers: XML,
        render: async () => pageSitemap(publicUrl, page, await outlineOf(page)),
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

  app.get(
    '/api/preview',
    {
      config: MEMBER,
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
