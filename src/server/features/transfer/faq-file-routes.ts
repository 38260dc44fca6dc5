import { Readable } from 'node:stream';
import { z } from 'zod';
import { webAddress } from '../../../contract/cards.ts';
import { claims } from '../../../contract/fields.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { columnChoice, exportAddress, exportFormat, importPreview } from '../../../contract/transfer.ts';
import { DRAFT, READ } from '../../platform/access/permissions.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type ZippedFile, zipFiles } from '../../platform/files/zip.ts';
import type { App } from '../../platform/http/app.ts';
import { readUpload } from '../../platform/http/uploads.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { exportFaqs } from './export.service.ts';
import { previewImport } from './import.service.ts';
import { fetchSource } from './readers.ts';

/** The exports that later features make. */
export type ZipExports = Record<
  'site' | 'archive',
  (scope: SiteScope, url: string | undefined) => Promise<AsyncIterable<ZippedFile>>
>;

export function faqFileRoutes(app: App, deps: Deps, zips: ZipExports): void {
  app.post(
    '/api/import',
    {
      config: { ...DRAFT, upload: { subject: 'A file', maxBytes: LIMITS.fileBytes } },
      schema: {
        summary: 'Preview the FAQs at a URL, or in a file sent as the multipart field "file"',
        querystring: columnChoice.extend(claims),
        body: z.object({ ...claims, url: webAddress.optional() }).nullish(),
        response: { 200: importPreview },
      },
    },
    async (request) => {
      if (!request.body?.url && !request.isMultipart())
        throw new AppError('bad_input', 'Please send a "url", or a file as the multipart field "file".');
      const source = request.body?.url
        ? await fetchSource(deps, request.body.url)
        : await readUpload(request);
      return previewImport(deps, request.scope, source, request.query);
    },
  );

  app.get(
    '/api/export',
    {
      config: READ,
      schema: {
        summary: 'Download all FAQs, all content as an archive, or the published FAQs as a static site',
        querystring: z.object({
          ...claims,
          format: z.enum([...exportFormat.options, 'site', 'archive']).default('json'),
          url: exportAddress
            .optional()
            .describe('Where a static site will lie, for its canonical links and sitemap'),
        }),
      },
    },
    async ({ scope, query }, reply) => {
      if (query.format === 'site' || query.format === 'archive') {
        const files = await zips[query.format](scope, query.url);
        return reply
          .type('application/zip')
          .header('content-disposition', `attachment; filename="${query.format}.zip"`)
          .send(Readable.from(zipFiles(files), { objectMode: false }));
      }
      const { name, type, content } = await exportFaqs(deps, scope, query.format);
      return reply
        .type(`${type}; charset=utf-8`)
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(Buffer.from(content));
    },
  );
}
