import { z } from 'zod';
import { claims, claimsOnly } from '../../../contract/fields.ts';
import { jobStarted } from '../../../contract/jobs.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { inLanguage, translateRequest, translationImport } from '../../../contract/translations.ts';
import { DRAFT, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import { readUpload } from '../../platform/http/uploads.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Writers } from '../authoring/writer.service.ts';
import { startTranslating } from './draft.service.ts';
import { exportTranslations } from './export.service.ts';
import { importTranslations } from './import.service.ts';

/** The ways to get translations: from a language model, or from a translator. */
export function gettingRoutes(app: App, deps: Deps, writers: Writers): void {
  app.post(
    '/api/ai/translate',
    {
      config: DRAFT,
      schema: {
        summary: 'Start drafting the translations that are missing or outdated',
        body: translateRequest.extend(claims),
        response: { 202: jobStarted },
      },
    },
    async ({ scope, body }, reply) =>
      reply.status(202).send({ jobId: await startTranslating(deps, scope, writers.model, body) }),
  );

  app.get(
    '/api/translations/:language/export',
    {
      config: READ,
      schema: {
        summary: 'Download the texts for a translator',
        params: inLanguage,
        querystring: z.object({
          ...claims,
          format: z.enum(['xliff', 'csv']).default('xliff'),
          only: z.literal('due').optional().describe('Only what is missing or outdated'),
        }),
      },
    },
    async ({ scope, params, query }, reply) => {
      const { name, type, content } = await exportTranslations(deps, scope, params.language, query);
      return reply
        .type(`${type}; charset=utf-8`)
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(Buffer.from(content));
    },
  );

  app.post(
    '/api/translations/import',
    {
      config: { ...DRAFT, upload: { subject: 'A file', maxBytes: LIMITS.fileBytes } },
      schema: {
        summary: 'Take in a translator\'s file, sent as the multipart field "file", as drafts and proposals',
        querystring: claimsOnly,
        response: { 200: translationImport },
      },
    },
    async (request) => {
      const file = await readUpload(request);
      return importTranslations(deps, request.scope, file);
    },
  );
}
