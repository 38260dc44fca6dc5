import type { SavedChat, Sender, Topic } from '../../../contract/chat.ts';
import { toPassages } from '../../engine/reading/passages.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { randomId } from '../../platform/access/secrets.ts';
import { ifPossible } from '../../platform/database/if-possible.ts';
import { bit } from '../../platform/database/schema.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { queueGapCheck } from '../analytics/missed-searches.service.ts';
import {
  extendConversation,
  insertMessages,
  type NewMessageRow,
  selectConversation,
} from './conversations.queries.ts';
import type { Answer } from './present.ts';

export interface Conversation {
  id: string;
  visitorId: string;
  sender: Sender;
  topic?: Topic;
}

export interface Exchange {
  message: string;
  answer: Answer;
  /** The reply whose suggestion the message is. The question was asked there. */
  suggestedIn?: string;
  dailyVisitor?: string;
  /** That of the message. */
  language?: string;
  at?: number;
}

/** An answer may have 200 KB, which is not worth keeping once for each time that it was given. */
const KEPT_CHARS = 8000;

/** An id that has expired, or is not this visitor's or was begun as a test, starts a new conversation. */
export async function openConversation(
  { db }: Deps,
  scope: SiteScope,
  { id: visitorId, sender }: { id: string; sender: Sender },
  id?: string | null,
): Promise<Conversation> {
  const row = id ? await selectConversation(db, scope, id) : undefined;
  if (row?.visitor_id !== visitorId || row.sender !== sender) return { id: randomId(), visitorId, sender };
  return { id: row.id, visitorId, sender, topic: row.topic === null ? undefined : JSON.parse(row.topic) };
}

function shortened(html: string): string {
  if (html.length <= KEPT_CHARS) return html;
  const [start] = toPassages(html.slice(0, KEPT_CHARS), KEPT_CHARS / 2);
  return `${start?.html ?? ''}<p>…</p>`;
}

/** Gives the reply's id. The visitor has their answer also where it cannot be stored. */
export async function recordExchange(
  deps: Deps,
  scope: SiteScope,
  { id, visitorId, sender }: Omit<Conversation, 'topic'>,
  { message, answer, suggestedIn, dailyVisitor, language, at = Date.now() }: Exchange,
): Promise<string> {
  const counted = sender === 'visitor' && answer.question !== undefined && !suggestedIn;
  const content = shortened(answer.content);
  const searchable = htmlToText(content).toLowerCase();
  const replyId = randomId();
  const storing = inTransaction(deps, async (deps) => {
    const { db } = deps;
    const length = await extendConversation(db, scope, {
      id,
      visitor_id: visitorId,
      external: 0,
      sender,
      length: 2,
      updated_at: at,
      topic: answer.topic ? JSON.stringify(answer.topic) : null,
    });
    const shared = { conversation_id: id, created_at: at };
    await insertMessages(db, scope, [
      { ...shared, ...textMessage('user', message, length - 1) },
      {
        ...shared,
        id: replyId,
        position: length,
        role: 'assistant',
        counted: bit(counted),
        daily_visitor: counted ? dailyVisitor : null,
        suggested_in: suggestedIn,
        outcome: answer.outcome,
        question: answer.question,
        language,
        fingerprint: answer.fingerprint,
        questions: answer.questions.length > 1 ? JSON.stringify(answer.questions) : null,
        sources: JSON.stringify(answer.sources),
        searchable,
        content,
      },
    ]);
    if (counted && [answer, ...answer.questions].some(({ outcome }) => outcome !== 'answered'))
      await queueGapCheck(deps, scope);
  });
  await ifPossible(deps, storing);
  return replyId;
}

function textMessage(
  role: 'user' | 'assistant',
  content: string,
  position: number,
): Omit<NewMessageRow, 'conversation_id' | 'created_at'> {
  return { id: randomId(), position, role, counted: 0, searchable: content.toLowerCase(), content };
}

/** Each call adds one conversation for each visitor in it. Every message must name its visitor by now. */
export function saveChat(
  deps: Deps,
  scope: SiteScope,
  messages: (SavedChat['messages'][number] & { visitorId: string })[],
): Promise<void> {
  const at = Date.now();
  return inTransaction(deps, async ({ db }) => {
    for (const visitorId of new Set(messages.map((message) => message.visitorId))) {
      const own = messages.filter((message) => message.visitorId === visitorId);
      const id = randomId();
      await extendConversation(db, scope, {
        id,
        visitor_id: visitorId,
        external: 1,
        sender: 'visitor',
        length: own.length,
        updated_at: at,
        topic: null,
      });
      await insertMessages(
        db,
        scope,
        own.map(({ role, content }, index) => ({
          ...textMessage(role, content, index + 1),
          conversation_id: id,
          created_at: at,
        })),
      );
    }
  });
}
