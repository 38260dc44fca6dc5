import type { ChatReply, ChatRequest } from '../../../contract/chat.ts';
import type { Site } from '../sites/sites.service.ts';
import { openConversation, recordExchange } from './conversations.service.ts';
import { type Chatbot, composeReply, type Delivery } from './reply.ts';

export interface Visitor {
  id: string;
  /** False for bots, the owner and previews, who are answered but stay out of the figures and gaps. */
  counted: boolean;
}

export async function answerVisitor(
  chatbot: Chatbot,
  site: Site,
  visitor: Visitor,
  { message, faqId, conversationId }: ChatRequest,
  delivery: Omit<Delivery, 'audience'>,
): Promise<ChatReply> {
  const { deps, counter } = chatbot;
  const conversation = await openConversation(deps, site.scope, visitor.id, conversationId);
  const asked = { message, faqId, topic: conversation.topic };
  const answer = await composeReply(chatbot, site, asked, { ...delivery, audience: 'visitor' });
  const { counted } = visitor;
  const replyId = await recordExchange(deps, site.scope, conversation, { message, answer, counted });
  const { outcome, content, sources, unanswered, question } = answer;
  // A picked suggestion belongs to a question that has been counted already.
  if (counted && question && !faqId) counter.count(site, { kind: 'chat', outcome });
  return { conversationId: conversation.id, replyId, outcome, content, sources, unanswered };
}
