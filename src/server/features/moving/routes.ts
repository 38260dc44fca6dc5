import { z } from 'zod';
import { webAddress } from '../../../contract/cards.ts';
import { acknowledge, acknowledgement, id } from '../../../contract/fields.ts';
import { jobStarted } from '../../../contract/jobs.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { latestImport } from '../../../contract/moving.ts';
import { DRAFT, PUBLISH, READ } from '../../platform/access/permissions.ts';
import { randomId } from '../../platform/access/secrets.ts';
import type { App } from '../../platform/http/app.ts';
import { readLargeUpload } from '../../platform/http/uploads.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { queueArchive } from './archives/import-archive.service.ts';
import { getLatestImport, undoImport } from './undo.service.ts';

export function importRoutes(app: App, deps: Deps): void {
  app.post(
    '/api/import/archive',
    {
      config: { ...DRAFT, upload: { subject: 'An archive', maxBytes: LIMITS.archiveBytes, isLarge: true } },
      schema: {
        summary: 'Add a draft for each article in a ZIP, sent as the multipart field "file"',
        response: { 202: jobStarted },
      },
    },
    async (request, reply) => {
      const { path, name } = await readLargeUpload(reply);
      return reply.status(202).send({ jobId: await queueArchive(deps, request.scope, path, name) });
    },
  );

  app.post(
    '/api/import/address',
    {
      config: PUBLISH,
      schema: {
        summary: 'Add a draft for each article of a published help centre',
        body: z.object({ url: webAddress }),
        response: { 202: jobStarted },
      },
    },
    async ({ scope, body: { url } }, reply) =>
      reply
        .status(202)
        .send({ jobId: await queueJob(deps, scope, 'import-address', { id: randomId(), url }) }),
  );

  app.get(
    '/api/imports/latest',
    { config: READ, schema: { summary: 'The report of the latest import', response: { 200: latestImport } } },
    ({ scope }) => getLatestImport(deps, scope),
  );

  app.post(
    '/api/imports/:id/undo',
    {
      config: PUBLISH,
      schema: {
        summary: 'Undo the latest import',
        params: z.object({ id }),
        response: { 200: acknowledgement },
      },
    },
    async ({ scope, params }) => acknowledge(await undoImport(deps, scope, params.id)),
  );
}
