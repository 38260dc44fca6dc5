import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { type ChatMessage, chatHistory, senders } from '../../../contract/chat.ts';
import { acknowledge, acknowledgement, id, line, paging } from '../../../contract/fields.ts';
import { PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { deleteHistory, getConversation, streamMessages } from './histories.service.ts';

/** Writes `[{_id, messages}]`, with a new entry wherever the visitor changes. */
async function* toHistoriesJson(batches: AsyncIterable<ChatMessage[]>): AsyncGenerator<string> {
  let visitorId: string | undefined;
  for await (const messages of batches) {
    let json = '';
    for (const message of messages) {
      if (message.visitorId === visitorId) json += ',';
      else json += `${visitorId ? ']},' : '['}{"_id":${JSON.stringify(message.visitorId)},"messages":[`;
      json += JSON.stringify(message);
      visitorId = message.visitorId;
    }
    yield json;
  }
  yield visitorId ? ']}]' : '[]';
}

async function sendHistories(reply: FastifyReply, batches: AsyncIterable<ChatMessage[]>): Promise<void> {
  await reply
    .type('application/json; charset=utf-8')
    .send(Readable.from(toHistoriesJson(batches), { objectMode: false }));
}

export function historyRoutes(app: App, deps: Deps): void {
  app.get(
    '/api/chat-history/:publicId',
    {
      config: READ,
      schema: {
        summary: 'List chats by visitor, the latest first',
        params: z.object({ publicId: id }),
        querystring: z.object({
          q: line.max(200, 'Please search for fewer words.').optional(),
          from: senders.optional().describe('Only those of visitors, or only tests and those of bots.'),
          ...paging,
        }),
        response: { 200: z.array(chatHistory) },
      },
    },
    async ({ scope, query }, reply) => sendHistories(reply, await streamMessages(deps, scope, query)),
  );

  app.delete(
    '/api/chat-history/:publicId/:visitorId',
    {
      config: PUBLISH,
      schema: {
        summary: "Delete a visitor's chats for good",
        params: z.object({ publicId: id, visitorId: id }),
        response: { 200: acknowledgement },
      },
    },
    ({ scope, params }) =>
      deleteHistory(deps, scope, params.visitorId).then(() => acknowledge('Chat history deleted.')),
  );

  app.get(
    '/api/conversations/:id',
    {
      config: READ,
      schema: {
        summary: 'Read one chat',
        params: z.object({ id }),
        response: { 200: chatHistory.pick({ messages: true }) },
      },
    },
    async ({ scope, params }) => ({ messages: await getConversation(deps, scope, params.id) }),
  );
}
