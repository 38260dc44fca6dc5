import type { InboxState, Outcome } from '../../../../contract/chat.ts';
import type { Bit } from '../schema.ts';

export interface ChatTables {
  conversations: {
    id: string;
    page_id: string;
    visitor_id: string;
    /** Sent to `save-chat` by another program. */
    external: Bit;
    /** The number of messages. */
    length: number;
    updated_at: number;
    topic: string | null;
  };
  chat_messages: {
    id: string;
    page_id: string;
    conversation_id: string;
    position: number;
    role: 'user' | 'assistant';
    created_at: number;
    /** The day in the page's time zone under which a reply is counted. Null for one that is not. */
    day: string | null;
    outcome: Outcome | null;
    helpful: Bit | null;
    /** What a reply was asked, in a form that stands alone. */
    question: string | null;
    /** The hash of the text that a reply was made from. */
    fingerprint: string | null;
    sources: string | null;
    /** The text in lower case, since the two databases fold case differently. */
    searchable: string;
    content: string;
  };
  /** Kept apart from the conversations, so that the figures outlive them. */
  chat_counts: { page_id: string; day: string; kind: Outcome | 'helpful' | 'unhelpful'; count: number };
  inbox: {
    id: string;
    page_id: string;
    conversation_id: string | null;
    state: InboxState;
    created_at: number;
    email: string;
    message: string;
  };
}
