import { z } from 'zod';
import { faqId } from '../../../contract/faqs.ts';
import { claims, paging } from '../../../contract/fields.ts';
import { jobStarted } from '../../../contract/jobs.ts';
import { staleAnswers, staleFix } from '../../../contract/upkeep.ts';
import { DRAFT, PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Writers } from '../authoring/writer.service.ts';
import { listStaleAnswers, rewriteStaleAnswer } from './review.service.ts';

export function upkeepRoutes(app: App, deps: Deps, writers: Writers): void {
  app.get(
    '/api/stale',
    {
      config: READ,
      schema: {
        summary: 'List stale FAQs, each with what changed and a proposed fix',
        querystring: z.object({ ...paging, faqId: faqId.optional() }),
        response: { 200: staleAnswers },
      },
    },
    ({ scope, query }) => listStaleAnswers(deps, scope, query),
  );

  app.post(
    '/api/stale/:id/rewrite',
    {
      config: DRAFT,
      schema: {
        summary: 'Have the language model propose a fix for a stale FAQ',
        params: z.object({ id: faqId }),
        response: { 200: staleFix },
      },
    },
    ({ scope, params }) => rewriteStaleAnswer(deps, scope, writers, params.id),
  );

  app.post(
    '/api/ai/duplicates',
    {
      config: PUBLISH,
      schema: {
        summary: 'Start looking for duplicate FAQs',
        body: z.object(claims).nullish(),
        response: { 202: jobStarted },
      },
    },
    async ({ scope }, reply) =>
      reply.code(202).send({ jobId: await queueJob(deps, scope, 'find-duplicates', {}) }),
  );
}
