import { z } from 'zod';
import { card, leftOut, webAddress } from '../../../contract/cards.ts';
import { claims } from '../../../contract/fields.ts';
import { jobStarted } from '../../../contract/jobs.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { pagesToRead, scrapedPage, websiteDrafting } from '../../../contract/transfer.ts';
import { PUBLISH } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import { readUpload } from '../../platform/http/uploads.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { saveCard } from '../knowledge/save-cards.service.ts';
import { startDrafting } from './draft-website.service.ts';
import { fetchSource, readDocument } from './readers.ts';

const address = z.object({ ...claims, url: webAddress });

export function readingRoutes(app: App, deps: Deps): void {
  app.post(
    '/scrape',
    {
      config: PUBLISH,
      schema: {
        summary: "Read a page's main text, as lines",
        body: address,
        response: { 200: z.array(z.string()) },
      },
    },
    async ({ body }) => (await readDocument(await fetchSource(deps, body.url))).text.split('\n'),
  );

  app.post(
    '/api/scrape-page',
    {
      config: PUBLISH,
      schema: {
        summary: "Read a page's title and main text, as HTML",
        body: address,
        response: { 200: scrapedPage },
      },
    },
    async ({ body: { url } }) => ({ ...(await readDocument(await fetchSource(deps, url))), url }),
  );

  app.post(
    '/api/content-cards/upload',
    {
      config: { ...PUBLISH, upload: { subject: 'A file', maxBytes: LIMITS.fileBytes } },
      schema: {
        summary:
          'Make a card of a PDF, DOCX, Markdown, HTML or text file, sent as the multipart field "file"',
        response: { 200: z.object({ contentCard: card, leftOut }) },
      },
    },
    async (request) => {
      const { title, html, leftOut } = await readDocument(await readUpload(request));
      return { contentCard: await saveCard(deps, request.scope, { title, detail: html, leftOut }), leftOut };
    },
  );

  app.post(
    '/api/website/scan',
    {
      config: PUBLISH,
      schema: {
        summary: "Start a job that lists a website's pages",
        body: address,
        response: { 202: jobStarted },
      },
    },
    async ({ scope, body: { url } }, reply) =>
      reply.code(202).send({ jobId: await queueJob(deps, scope, 'scan-website', { url }) }),
  );

  app.post(
    '/api/website/read',
    {
      config: PUBLISH,
      schema: {
        summary: 'Start a job that makes a card of each page',
        body: pagesToRead,
        response: { 202: jobStarted },
      },
    },
    async ({ scope, body }, reply) =>
      reply.code(202).send({ jobId: await queueJob(deps, scope, 'read-website', body) }),
  );

  app.post(
    '/api/website/draft',
    {
      config: PUBLISH,
      schema: {
        summary: 'Start a job that scans a website, reads the suggested pages and drafts FAQs from them',
        body: websiteDrafting,
        response: { 202: jobStarted },
      },
    },
    async ({ scope, body }, reply) => reply.code(202).send({ jobId: await startDrafting(deps, scope, body) }),
  );
}
