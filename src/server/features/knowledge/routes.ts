import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { card, cardInput, cardOverview } from '../../../contract/cards.ts';
import {
  acknowledge,
  acknowledgement,
  atMost,
  claims,
  claimsOnly,
  id,
  type Paging,
  paging,
  text,
} from '../../../contract/fields.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { App } from '../../platform/http/app.ts';
import { sendJsonList } from '../../platform/http/json-list.ts';
import { eachBatch } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { binCards } from './card-bin.service.ts';
import { CARDS_AT_ONCE, getCard, listCardHeads, streamCards, toCard } from './cards.service.ts';
import { saveCard, saveCards } from './save-cards.service.ts';

const params = z.object({ id });
const basedOn = text
  .optional()
  .describe("The `detail` as it was read. Sent along, it makes overwriting someone else's text a 409.");
const oneCard = { 200: z.object({ contentCard: card }) };
const manyCards = { 200: z.object({ contentCards: z.array(card) }) };

export function knowledgeRoutes(app: App, deps: Deps): void {
  const listing = {
    summary: 'List cards',
    querystring: z.object({ ...claims, ...paging }),
    response: manyCards,
  };
  const body = z.object({ ...claims, contentCardData: cardInput });
  const list = async (
    { scope, query }: { scope: SiteScope; query: Paging },
    reply: FastifyReply,
  ): Promise<void> => sendJsonList(reply, await streamCards(deps, scope, query), 'contentCards');

  app.get('/api/content-cards', { config: READ, schema: listing }, list);

  app.get(
    '/api/content-cards/:email',
    { config: READ, schema: { ...listing, params: z.object({ email: z.string() }) } },
    list,
  );

  app.post(
    '/api/content-cards',
    {
      config: PUBLISH,
      schema: {
        summary: 'Add a card',
        body: body.extend({ contentCardData: cardInput.omit({ id: true }) }),
        response: oneCard,
      },
    },
    async ({ scope, body }) => ({ contentCard: await saveCard(deps, scope, body.contentCardData) }),
  );

  app.put(
    '/api/content-cards/:id',
    {
      config: PUBLISH,
      schema: { summary: 'Change a card', params, body: body.extend({ basedOn }), response: oneCard },
    },
    async ({ scope, params, body }) => ({
      contentCard: await saveCard(deps, scope, {
        ...body.contentCardData,
        id: params.id,
        basedOn: body.basedOn,
      }),
    }),
  );

  app.delete(
    '/api/content-cards/:id',
    {
      config: PUBLISH,
      schema: {
        summary: 'Move a card to the bin',
        params,
        querystring: claimsOnly,
        response: { 200: acknowledgement },
      },
    },
    async ({ scope, params }) => {
      await binCards(deps, scope, [params.id]);
      return acknowledge(MESSAGES.cardDeleted);
    },
  );

  app.post(
    '/api/save',
    {
      config: PUBLISH,
      schema: {
        summary: 'Add or change many cards',
        body: z.object({
          ...claims,
          contentCards: z.array(cardInput).refine(...atMost(LIMITS.cardsPerSite, 'A page', 'cards')),
        }),
        response: manyCards,
      },
    },
    async ({ scope, body }, reply) => {
      const saved = await saveCards(deps, scope, body.contentCards);
      return sendJsonList(
        reply,
        eachBatch(saved, async (batch) => batch.map(toCard), CARDS_AT_ONCE),
        'contentCards',
      );
    },
  );

  app.get(
    '/api/knowledge',
    {
      config: READ,
      schema: { summary: 'List cards without their text', response: { 200: z.array(cardOverview) } },
    },
    ({ scope }) => listCardHeads(deps, scope),
  );

  app.get(
    '/api/knowledge/:id',
    { config: READ, schema: { summary: 'Read one card', params, response: { 200: card } } },
    ({ scope, params }) => getCard(deps, scope, params.id),
  );
}
