import type { InboxState, Outcome, Sender } from '../../../../contract/chat.ts';
import type { Bit } from '../schema.ts';

export interface ChatTables {
  conversations: {
    id: string;
    page_id: string;
    visitor_id: string;
    /** Sent to `save-chat` by another program. */
    external: Bit;
    sender: Sender;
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
    /** 1 for the reply to a real visitor's question, which becomes a gap if it missed. */
    counted: Bit;
    /** Who asked, as searches name a visitor who sends no id. Only where it is `counted`. */
    daily_visitor: string | null;
    /** For the answer to a picked suggestion: the reply that suggested it. */
    suggested_in: string | null;
    outcome: Outcome | null;
    helpful: Bit | null;
    /** What a reply was asked, in a form that stands alone. */
    question: string | null;
    /** The language that it was asked in. */
    language: string | null;
    /** The hash of the text that a reply was made from, or that failed to answer. */
    fingerprint: string | null;
    sources: string | null;
    /** Where a message held several questions: each with its outcome and fingerprint, as JSON. */
    questions: string | null;
    /** The text in lower case, since the two databases fold case differently. */
    searchable: string;
    content: string;
  };
  near_misses: {
    page_id: string;
    id: string;
    created_at: number;
    /** The FAQ or card that came closest, and the hash of its text at the time. */
    source_id: string;
    fingerprint: string;
    /** Parted by spaces. */
    terms: string;
    question: string;
  };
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
