import { z } from 'zod';
import { chatVote, leftMessage, savedChat } from '../../../contract/chat.ts';
import { faqId } from '../../../contract/faqs.ts';
import { acknowledge, acknowledgement, id } from '../../../contract/fields.ts';
import { takesMessages } from '../../../contract/inbox.ts';
import { wantedLanguage } from '../../../contract/language-tags.ts';
import { chooseLanguage } from '../../../contract/languages.ts';
import { PUBLIC } from '../../platform/access/permissions.ts';
import { createThrottle } from '../../platform/access/rate-limits.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { App } from '../../platform/http/app.ts';
import { findFaqs, isVisible } from '../faqs/faqs.service.ts';
import { inLanguage } from '../faqs/in-language.service.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { admit, CHATS, LEFT_MESSAGES, siteWithChatbot, VOTES } from './admission.ts';
import { saveChat } from './conversations.service.ts';
import { leaveMessage } from './inbox.service.ts';
import type { Chatbot } from './reply.ts';
import { voteOnReply } from './votes.service.ts';

/** What visitors do in a chat besides asking. */
export function visitorRoutes(app: App, { deps, counter }: Chatbot, sites: SiteDirectory): void {
  const response = { 200: acknowledgement };
  const throttleVotes = createThrottle(deps.config, VOTES);

  app.post(
    '/api/chat/vote',
    {
      config: { ...PUBLIC, anyOrigin: true },
      schema: { summary: 'Say whether a reply helped', body: chatVote, response },
    },
    async ({ body, ip }) => {
      throttleVotes(ip);
      await voteOnReply({ deps, counter }, await sites.get(body.publicId), body);
      return acknowledge('Vote saved.');
    },
  );

  app.get(
    '/api/chat/question',
    {
      config: PUBLIC,
      schema: {
        summary: "The `message` that goes with an FAQ's id in a chat",
        querystring: z.object({ publicId: id, faqId, language: wantedLanguage }),
        response: { 200: z.object({ message: z.string() }) },
      },
    },
    async ({ query }) => {
      const site = await sites.get(query.publicId);
      const visible = (await findFaqs(deps, site.scope, [query.faqId])).filter(isVisible);
      const [faq] = await inLanguage(deps, site, chooseLanguage(site.settings, query.language), visible);
      if (!faq) throw new AppError('not_found', `No published FAQ has the id ${query.faqId}.`);
      return { message: faq.question };
    },
  );

  app.post(
    '/api/chat/message',
    { config: PUBLIC, schema: { summary: 'Leave a message for the owner', body: leftMessage, response } },
    async ({ body, ip }) => {
      const { scope } = await siteWithChatbot(sites, body.publicId);
      if (!takesMessages(scope.siteId)) throw new AppError('forbidden', 'This page takes no messages.');
      await admit(deps, LEFT_MESSAGES, scope, ip);
      await leaveMessage(deps, scope, body);
      return acknowledge('Message sent.');
    },
  );

  app.post(
    '/api/save-chat',
    {
      config: PUBLIC,
      schema: { summary: 'Store messages from a client that runs its own chat', body: savedChat, response },
    },
    async (request) => {
      const site = await sites.get(request.body.publicId);
      await admit(deps, CHATS, site.scope, request.ip);
      // Clients often name the visitor only on the visitor's own messages.
      let sent = request.body.messages.find((message) => message.visitorId)?.visitorId;
      const messages = [];
      for (const message of request.body.messages) {
        sent = message.visitorId ?? sent;
        messages.push({ ...message, visitorId: await counter.visitorId(request, site, sent) });
      }
      await saveChat(deps, site.scope, messages);
      return acknowledge('Chat saved.');
    },
  );
}
