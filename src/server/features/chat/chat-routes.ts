import type { FastifyReply } from 'fastify';
import { chatReply, chatRequest, trialReply, trialRequest } from '../../../contract/chat.ts';
import { PUBLIC, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { admitVisitor, answerVisitor } from './chat.service.ts';
import { streamEvents } from './event-stream.ts';
import { type Chatbot, composeReply } from './reply.ts';

function whileListening(reply: FastifyReply): AbortSignal {
  const controller = new AbortController();
  reply.raw.once('close', () => controller.abort());
  return controller.signal;
}

export function chatRoutes(app: App, chatbot: Chatbot, sites: SiteDirectory): void {
  const { deps } = chatbot;

  app.post(
    '/api/chat',
    {
      config: { ...PUBLIC, anyOrigin: true },
      schema: {
        summary: 'Ask the chatbot',
        description:
          'With `Accept: text/event-stream` the reply comes as events: `delta` adds HTML, `replace` replaces it, and the last is `done` with the whole reply, or `error`.',
        body: chatRequest,
        response: { 200: chatReply },
      },
    },
    async (request, reply) => {
      const { body } = request;
      const signal = whileListening(reply);
      const { site, visitor } = await admitVisitor(chatbot, sites, request, body);
      if (!request.headers.accept?.includes('text/event-stream'))
        return answerVisitor(chatbot, site, visitor, body, { signal });

      return streamEvents(reply, async (send) => {
        let sent = '';
        function onProgress(html: string): void {
          if (!html.startsWith(sent)) send('replace', { content: html });
          else if (html !== sent) send('delta', { content: html.slice(sent.length) });
          sent = html;
        }
        const done = await answerVisitor(chatbot, site, visitor, body, { signal, onProgress });
        onProgress(done.content);
        send('done', done);
      });
    },
  );

  app.post(
    '/api/chat/try',
    {
      config: READ,
      schema: {
        summary: 'Ask your own chatbot, even while it is off. Nothing is stored or counted',
        body: trialRequest,
        response: { 200: trialReply },
      },
    },
    async ({ scope, body }, reply) => {
      const signal = whileListening(reply);
      return composeReply(chatbot, await getSite(deps, scope), body, { audience: 'owner', signal });
    },
  );
}
