import { z } from 'zod';
import { READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import { PREVIEW_HTML } from './headers.ts';
import type { OutlineOf } from './outline.ts';
import { placeOf } from './place.ts';
import { renderPreview } from './preview.ts';

export function previewRoutes(app: App, deps: Deps, outlineOf: OutlineOf): void {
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
      const site = await getSite(deps, request.scope);
      const saved = { deps, site, outline: await outlineOf(site), place: placeOf(deps, site, request) };
      const html = await renderPreview(saved, request.query.settings);
      return reply.headers(PREVIEW_HTML).send(html);
    },
  );
}
