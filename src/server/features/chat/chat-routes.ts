import type { FastifyReply } from 'fastify';
import { chatReply, chatRequest, trialReply, trialRequest } from '../../../contract/chat.ts';
import { type App, MEMBER, PUBLIC } from '../../platform/http/app.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import { getPage } from '../pages/pages.service.ts';
import { admit, CHATS, pageWithChatbot } from './admission.ts';
import { answerVisitor } from './chat.service.ts';
import { streamEvents } from './event-stream.ts';
import { type Chatbot, composeReply } from './reply.ts';

function whileListening(reply: FastifyReply): AbortSignal {
  const controller = new AbortController();
  reply.raw.once('close', () => controller.abort());
  return controller.signal;
}

export function chatRoutes(app: App, chatbot: Chatbot, pages: PageDirectory): void {
  const { deps, counter } = chatbot;

  app.post(
    '/api/chat',
    {
      config: PUBLIC,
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
      const page = await pageWithChatbot(pages, body.publicId);
      await admit(deps, CHATS, page.scope, request.ip);
      const visitor = {
        id: await counter.visitorId(request, page, body.visitorId),
        counted: !body.preview && (await counter.isCountable(request, page)),
      };
      if (!request.headers.accept?.includes('text/event-stream'))
        return answerVisitor(chatbot, page, visitor, body, { signal });

      return streamEvents(reply, async (send) => {
        let sent = '';
        function onProgress(html: string): void {
          if (!html.startsWith(sent)) send('replace', { content: html });
          else if (html !== sent) send('delta', { content: html.slice(sent.length) });
          sent = html;
        }
        const done = await answerVisitor(chatbot, page, visitor, body, { signal, onProgress });
        onProgress(done.content);
        send('done', done);
      });
    },
  );

  app.post(
    '/api/chat/try',
    {
      config: MEMBER,
      schema: {
        summary: 'Ask your own chatbot, even while it is off. Nothing is stored or counted',
        body: trialRequest,
        response: { 200: trialReply },
      },
    },
    async ({ scope, body }, reply) => {
      const signal = whileListening(reply);
      return composeReply(chatbot, await getPage(deps, scope), body, { audience: 'owner', signal });
    },
  );
}
