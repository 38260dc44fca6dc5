import { z } from 'zod';
import { aiStatus, enhanced, enhanceRequest } from '../../../contract/authoring.ts';
import { cardIds } from '../../../contract/cards.ts';
import { acknowledge, acknowledgement, claims } from '../../../contract/fields.ts';
import { jobStarted } from '../../../contract/jobs.ts';
import { DRAFT, PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { isFirstAccount } from '../accounts/accounts.service.ts';
import type { ClaimCheck } from '../search/claims.service.ts';
import type { Search } from '../search/search.service.ts';
import { enhanceAnswer } from './enhance.service.ts';
import { loadExample, removeExample } from './example.service.ts';
import { storeFaqList } from './faq-list.service.ts';
import { startGeneration } from './generate.service.ts';
import { startKeywords } from './keywords.service.ts';
import { KEY_UNREADABLE } from './saved-connection.ts';
import { startSuggestingSections } from './suggest-sections.service.ts';
import type { Writers } from './writer.service.ts';

export function authoringRoutes(
  app: App,
  deps: Deps,
  search: Search,
  writers: Writers,
  claimCheck: ClaimCheck,
): void {
  app.get(
    '/api/ai/status',
    {
      config: READ,
      schema: { summary: 'Which writer and which search are in use', response: { 200: aiStatus } },
    },
    async ({ scope }) => ({
      writer: writers.current.kind,
      model: writers.connection?.model ?? null,
      modelProblem: writers.connection?.isKeyUnreadable ? KEY_UNREADABLE : null,
      managesModel: await isFirstAccount(deps, scope),
      ...(await search.status(scope)),
    }),
  );

  app.post(
    '/api/ai/generate-faqs',
    {
      config: DRAFT,
      schema: {
        summary: 'Start drafting FAQs from cards',
        body: z.object({ ...claims, cardIds: cardIds.optional() }).nullish(),
        response: { 202: jobStarted },
      },
    },
    async ({ scope, body }, reply) =>
      reply.status(202).send({ jobId: await startGeneration(deps, scope, body?.cardIds) }),
  );

  app.post(
    '/api/ai/enhance',
    {
      config: DRAFT,
      schema: {
        summary: 'Propose an answer from the cards, or a better one',
        body: enhanceRequest,
        response: { 200: enhanced },
      },
    },
    ({ scope, body }) => enhanceAnswer(deps, scope, { search, claimCheck, writer: writers.current }, body),
  );

  app.post(
    '/api/ai/keywords',
    {
      config: PUBLISH,
      schema: {
        summary: 'Start proposing keywords for every FAQ',
        body: z.object(claims).nullish(),
        response: { 202: jobStarted },
      },
    },
    async ({ scope }, reply) => reply.status(202).send({ jobId: await startKeywords(deps, scope) }),
  );

  app.post(
    '/api/ai/sections',
    {
      config: PUBLISH,
      schema: {
        summary: 'Start proposing sections for the FAQs that have none',
        body: z.object(claims).nullish(),
        response: { 202: jobStarted },
      },
    },
    async ({ scope }, reply) => reply.status(202).send({ jobId: await startSuggestingSections(deps, scope) }),
  );

  app.post(
    '/api/generate-faqs',
    {
      config: PUBLISH,
      schema: {
        summary: "Store and publish the FAQs in a model's reply",
        body: z.object({ ...claims, faqList: z.string() }),
        response: { 200: acknowledgement.extend({ ids: z.array(z.number()) }) },
      },
    },
    async ({ scope, body }) => {
      const faqs = await storeFaqList(deps, scope, body.faqList);
      return { ...acknowledge('FAQs saved.'), ids: faqs.map((faq) => faq.id) };
    },
  );

  const response = { 200: acknowledgement };
  app.post(
    '/api/example',
    { config: PUBLISH, schema: { summary: 'Add the cards of an example business', response } },
    ({ scope }) => loadExample(deps, scope).then(() => acknowledge('The example was added.')),
  );
  app.delete(
    '/api/example',
    { config: PUBLISH, schema: { summary: 'Remove the example with its FAQs', response } },
    ({ scope }) =>
      removeExample(deps, scope).then(() => acknowledge('The example and its FAQs were moved to the bin.')),
  );
}
