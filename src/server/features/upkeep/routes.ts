import { z } from 'zod';
import { faqId } from '../../../contract/faqs.ts';
import { acknowledge, acknowledgement, claims, paging, text } from '../../../contract/fields.ts';
import { jobStarted } from '../../../contract/jobs.ts';
import { contradictions, oldDetail, staleAnswers, staleFix } from '../../../contract/upkeep.ts';
import { DRAFT, PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Writers } from '../authoring/writer.service.ts';
import type { Clashes } from './clashes.service.ts';
import { dismissLookalike, listLookalikes } from './lookalikes.service.ts';
import { dismissOldDetail, listOldDetails } from './old-details.service.ts';
import { listStaleAnswers, rewriteStaleAnswer } from './review.service.ts';

export function upkeepRoutes(app: App, deps: Deps, writers: Writers, clashes: Clashes): void {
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

  app.get(
    '/api/lookalikes',
    {
      config: READ,
      schema: {
        summary: 'List FAQs that mention what a card has changed, but may be speaking of something else',
        querystring: z.object(paging),
        response: { 200: staleAnswers },
      },
    },
    ({ scope, query }) => listLookalikes(deps, scope, query),
  );

  app.put(
    '/api/lookalikes/:id',
    {
      config: PUBLISH,
      schema: {
        summary: 'Take an FAQ that is still right off the list of lookalikes, or put it back',
        params: z.object({ id: faqId }),
        body: z.object({ dismissed: z.boolean() }),
        response: { 200: acknowledgement },
      },
    },
    ({ scope, params, body }) =>
      dismissLookalike(deps, scope, params.id, body.dismissed).then(() => acknowledge('Saved.')),
  );

  app.get(
    '/api/contradictions',
    {
      config: READ,
      schema: {
        summary: 'List pairs of published FAQs that contradict each other',
        querystring: z.object(paging),
        response: { 200: contradictions },
      },
    },
    ({ scope, query }) => clashes.list(scope, query),
  );

  app.put(
    '/api/contradictions',
    {
      config: PUBLISH,
      schema: {
        summary: 'Take two FAQs that are both right off the list of contradictions, or put them back',
        body: z.object({ key: z.string().max(100), dismissed: z.boolean() }),
        response: { 200: acknowledgement },
      },
    },
    ({ scope, body }) => clashes.dismiss(scope, body.key, body.dismissed).then(() => acknowledge('Saved.')),
  );

  app.get(
    '/api/old-details',
    {
      config: READ,
      schema: {
        summary: 'List the corrected business details that cards still give',
        querystring: z.object(claims),
        response: { 200: z.object({ details: z.array(oldDetail) }) },
      },
    },
    async ({ scope }) => ({ details: await listOldDetails(deps, scope) }),
  );

  app.put(
    '/api/old-details',
    {
      config: PUBLISH,
      schema: {
        summary: 'Let the chatbot quote a corrected detail that is right where it stands, or stop it again',
        body: z.object({ text: text.max(2000), dismissed: z.boolean() }),
        response: { 200: acknowledgement },
      },
    },
    ({ scope, body }) =>
      dismissOldDetail(deps, scope, body.text, body.dismissed).then(() => acknowledge('Saved.')),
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
