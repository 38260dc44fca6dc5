import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { draftAnswer } from '../../../contract/faqs.ts';
import { DRAFT, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import { renderDraft } from './draft-preview.ts';
import { PREVIEW_HTML } from './headers.ts';
import type { OutlineOf } from './outline.ts';
import { placeOf } from './place.ts';
import { renderPreview } from './preview.ts';
import { type Publication, toPublication } from './publication.ts';

export function previewRoutes(app: App, deps: Deps, outlineOf: OutlineOf): void {
  async function publicationFor(request: FastifyRequest): Promise<Publication> {
    const site = await getSite(deps, request.scope);
    const outline = await outlineOf({ site, language: site.settings.language });
    return toPublication(deps, outline, placeOf(deps, site, request));
  }

  app.post(
    '/api/preview/answer',
    {
      config: DRAFT,
      schema: {
        summary: "An answer's page as visitors would get it. Saves no FAQ",
        body: draftAnswer,
        response: { 200: z.object({ html: z.string() }) },
      },
    },
    async (request) => {
      return { html: await renderDraft(await publicationFor(request), request.body) };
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
    async (request, reply) => {
      const html = await renderPreview(await publicationFor(request), request.query.settings);
      return reply.headers(PREVIEW_HTML).send(html);
    },
  );
}
