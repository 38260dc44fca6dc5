import type { FastifyRequest } from 'fastify';
import type { ChatReply, ChatRequest, Sender } from '../../../contract/chat.ts';
import { languageOfQuestion } from '../analytics/languages.service.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { admit, CHATS, siteWithChatbot } from './admission.ts';
import { openConversation, recordExchange } from './conversations.service.ts';
import { findSuggestion } from './picks.ts';
import { type Chatbot, composeReply, type Delivery } from './reply.ts';

export type { Chatbot };

export interface Visitor {
  id: string;
  /** Bots and tests are answered, but stay out of the figures and gaps. */
  sender: Sender;
  /** Their name in searches that carry no id. */
  dailyId: string;
  /** The browser's `Accept-Language`. */
  accepted?: string;
}

/** Refuses while the chatbot is off, and past the rates. */
export async function admitVisitor(
  { deps, counter }: Chatbot,
  sites: SiteDirectory,
  request: FastifyRequest,
  { publicId, visitorId, preview }: { publicId: string; visitorId?: string; preview?: boolean },
): Promise<{ site: Site; visitor: Visitor }> {
  const site = await siteWithChatbot(sites, publicId);
  await admit(deps, CHATS, site.scope, request.ip);
  const id = await counter.visitorId(request, site, visitorId);
  const dailyId = await counter.visitorId(request, site);
  const sender = preview ? 'test' : await counter.senderOf(request, site);
  return { site, visitor: { id, sender, dailyId, accepted: request.headers['accept-language'] } };
}

export async function answerVisitor(
  chatbot: Chatbot,
  site: Site,
  visitor: Visitor,
  { message, faqId, conversationId, language }: Omit<ChatRequest, 'publicId' | 'visitorId'>,
  delivery: Omit<Delivery, 'audience'>,
): Promise<ChatReply> {
  const { deps, counter } = chatbot;
  const conversation = await openConversation(deps, site.scope, visitor, conversationId);
  const asked = { message, faqId, language, topic: conversation.topic };
  const answer = await composeReply(chatbot, site, asked, { ...delivery, audience: 'visitor' });
  const { sender, accepted } = visitor;
  const written = languageOfQuestion(site, message, { page: answer.topic?.language, accepted });
  const replyId = await recordExchange(deps, site.scope, conversation, {
    message,
    answer,
    suggestedIn: faqId ? await findSuggestion(deps, site.scope, conversation.id, faqId) : undefined,
    dailyVisitor: visitor.dailyId,
    language: written,
  });
  const { outcome, content, sources, unanswered, questions } = answer;
  // A picked suggestion belongs to a question that has been counted already.
  if (sender === 'visitor' && !faqId)
    for (const { outcome } of questions) counter.count(site, { kind: 'chat', outcome, language: written });
  return {
    conversationId: conversation.id,
    replyId,
    outcome,
    content,
    sources,
    unanswered,
    language: answer.language,
  };
}
