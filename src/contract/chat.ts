import { z } from 'zod';
import { emailAddress } from './accounts.ts';
import { faqId } from './faqs.ts';
import { atMost, id, text } from './fields.ts';
import { wantedLanguage } from './language-tags.ts';
import { LIMITS } from './limits.ts';

const outcome = z.enum(['answered', 'unsure', 'declined']);
export type Outcome = z.infer<typeof outcome>;

const chatSource = z.object({
  faqId: z.number().optional(),
  cardId: z.string().optional(),
  title: z.string(),
  url: z.string().optional(),
  language: z.string().optional().describe('That of its words. Only on a site with several languages.'),
  partUrl: z.string().optional().describe('Leads to the part of `url` that the reply was taken from.'),
});
export type ChatSource = z.infer<typeof chatSource>;

const chatText = text.trim().refine(...atMost(LIMITS.chatChars, 'A message', 'characters'));
const typedMessage = chatText.min(1, 'Please enter a message.');

const asked = z.object({
  message: typedMessage,
  faqId: faqId.optional().describe('The suggestion that was picked. `message` is then its question.'),
  language: wantedLanguage,
});

export const chatRequest = asked.extend({
  publicId: id,
  visitorId: id,
  conversationId: id.nullish().describe('From the reply before. An unknown one starts a new conversation.'),
  preview: z.boolean().optional().describe("An owner's preview, which is left out of the figures."),
});
export type ChatRequest = z.infer<typeof chatRequest>;

const answer = z.object({
  outcome,
  content: z.string().describe('Sanitised HTML.'),
  language: z.string().optional().describe('That of its words. Only on a site with several languages.'),
  sources: z
    .array(chatSource)
    .describe('With `unsure`, questions to pick from. The answer to a greeting or to thanks has none.'),
  unanswered: z
    .array(z.string())
    .optional()
    .describe('Where only some of the questions in a message were answered: the others.'),
});
export type ChatAnswer = z.infer<typeof answer>;

export const chatReply = answer.extend({ conversationId: z.string(), replyId: z.string() });
export type ChatReply = z.infer<typeof chatReply>;

/** The server-sent events of a streamed reply, by name. `done` or `error` comes last. */
export interface ChatEvents {
  /** HTML to add to the reply so far. */
  delta: { content: string };
  /** HTML that takes the place of the reply so far. */
  replace: { content: string };
  done: ChatReply;
  error: { code: string; message: string };
}

/** What a conversation is about, which gives "How much?" its meaning. */
const topic = z.object({
  question: chatText,
  fingerprint: id,
  subject: chatText.optional(),
  language: wantedLanguage,
  /** For the language model. `from` holds the fingerprints of a reply's sources. */
  turns: z
    .array(z.object({ message: chatText, reply: chatText, from: z.array(id).max(20) }))
    .max(10)
    .optional(),
});
export type Topic = z.infer<typeof topic>;

export const trialRequest = asked.extend({ topic: topic.optional().describe('From the reply before.') });
export type TrialRequest = z.infer<typeof trialRequest>;

export const trialReply = answer.extend({
  question: z
    .string()
    .optional()
    .describe('What was asked, in a form that stands alone. Not for small talk.'),
  questions: z
    .array(z.object({ question: z.string(), outcome }))
    .describe('Each question in the message, in a form that stands alone.'),
  topic: topic.optional(),
  writer: z.enum(['built-in', 'llm']),
  modelProblem: z.string().optional().describe("Why the language model's reply was not used."),
});
export type TrialReply = z.infer<typeof trialReply>;

export const nearMiss = z.object({ id: z.string(), question: z.string(), at: z.number() });
export type NearMiss = z.infer<typeof nearMiss>;

export const newNearMiss = z.object({ question: typedMessage });

export const chatVote = z.object({ publicId: id, conversationId: id, replyId: id, helpful: z.boolean() });
export type ChatVote = z.infer<typeof chatVote>;

const role = z.enum(['user', 'assistant']);

export const savedChat = z.object({
  publicId: id,
  messages: z
    .array(z.object({ role, content: chatText, visitorId: id.nullish() }))
    .refine(...atMost(200, 'A request', 'messages')),
});
export type SavedChat = z.infer<typeof savedChat>;

const sender = z.enum(['visitor', 'test', 'bot']);
export type Sender = z.infer<typeof sender>;

export const senders = z.enum(['visitors', 'others']);
export type Senders = z.infer<typeof senders>;

const chatMessage = z.object({
  role,
  content: z.string(),
  format: z.enum(['text', 'html']).describe("Only Askwell's own replies are HTML."),
  visitorId: z.string(),
  conversationId: z.string(),
  at: z.number(),
  external: z.boolean().describe('Sent to `save-chat` by another program, so not written by Askwell.'),
  sender: sender.describe(
    'A `test` is a preview, or by a member who is signed in. Only a `visitor` is counted.',
  ),
  outcome: outcome.optional(),
  helped: z.boolean().optional().describe('One of its suggestions was picked and voted helpful.'),
  sources: z.array(chatSource).optional(),
  helpful: z.boolean().optional(),
});
export type ChatMessage = z.infer<typeof chatMessage>;

export const chatHistory = z.object({
  _id: z.string().describe('The visitor id.'),
  messages: z.array(chatMessage),
});
export type ChatHistory = z.infer<typeof chatHistory>;

export const leftMessage = z.object({
  publicId: id,
  email: emailAddress,
  message: typedMessage,
  conversationId: id.nullish(),
});
export type LeftMessage = z.infer<typeof leftMessage>;

const inboxState = z.enum(['unread', 'read', 'done']);
export type InboxState = z.infer<typeof inboxState>;

export const inboxMessage = z.object({
  id: z.string(),
  email: z.string(),
  message: z.string(),
  at: z.number(),
  state: inboxState,
  conversationId: z.string().nullable().describe('The chat that led to it, for as long as that is kept.'),
});
export type InboxMessage = z.infer<typeof inboxMessage>;

export const inboxCounts = z.object({ unread: z.number(), open: z.number(), done: z.number() });
export type InboxCounts = z.infer<typeof inboxCounts>;
