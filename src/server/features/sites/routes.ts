import { z } from 'zod';
import { id } from '../../../contract/fields.ts';
import { isForeignPicture } from '../../../contract/formatting.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { siteSettings } from '../../../contract/settings.ts';
import { DRAFT, PUBLIC } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import { readUpload } from '../../platform/http/uploads.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from './directory.service.ts';
import { getImage, siteOfImage, storeImage } from './images.service.ts';
import { takeInImage } from './rich-text.service.ts';

const upload = z.object({ file: z.string() });

export function siteRoutes(app: App, deps: Deps, sites: SiteDirectory): void {
  app.get(
    '/api/meta-data',
    {
      config: { ...PUBLIC, anyOrigin: true },
      schema: {
        summary: "Read a page's settings",
        querystring: z.object({ publicId: id }),
        response: { 200: siteSettings },
      },
    },
    async ({ query }) => (await sites.get(query.publicId)).settings,
  );

  app.post(
    '/api/images',
    {
      config: { ...DRAFT, upload: { subject: 'An image', maxBytes: LIMITS.imageBytes } },
      schema: {
        summary: 'Upload a PNG, JPEG, WebP or GIF as multipart `file`',
        response: { 200: z.object({ url: z.string() }) },
      },
    },
    async (request) => {
      const { bytes } = await readUpload(request);
      return { url: await storeImage(deps, request.scope, bytes) };
    },
  );

  app.post(
    '/api/images/copy',
    {
      config: DRAFT,
      schema: {
        summary: 'Copy in the image at a web or `data:` address',
        body: z.object({
          url: z.string().refine(isForeignPicture, 'Please give the full address of an image.'),
        }),
        response: { 200: z.object({ url: z.string() }) },
      },
    },
    async ({ scope, body }) => ({ url: await takeInImage(deps, scope, body.url) }),
  );

  app.get(
    '/uploads/:file',
    {
      config: {
        ...PUBLIC,
        siteOf: ({ params }) => siteOfImage(deps, `/uploads/${upload.parse(params).file}`),
      },
      schema: { summary: 'An uploaded image', params: upload },
    },
    async ({ params }, reply) => {
      const image = await getImage(deps, `/uploads/${params.file}`);
      return reply
        .type(image.type)
        .headers({
          'cache-control': 'public, max-age=31536000, immutable',
          'x-content-type-options': 'nosniff',
        })
        .send(image.bytes);
    },
  );
}
