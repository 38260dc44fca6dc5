import { useState } from 'react';
import type { ChatReply } from '../../contract/chat.ts';
import { ask, type Failure, failureOf } from './calls.ts';
import type { ChatOptions } from './options.ts';

export interface Question {
  message: string;
  /** Set for a suggestion that was picked. */
  faqId?: number;
}

/** A question and what has come of it so far. */
export interface Turn extends Question {
  content?: string;
  reply?: ChatReply;
  failure?: Failure;
}

export interface Conversation {
  turns: Turn[];
  id: string | undefined;
  busy: boolean;
  send(question: Question): void;
  /** Asks the last question again, in its place. */
  retry(): void;
}

export function useConversation({ publicId, visitorId, preview }: ChatOptions): Conversation {
  const [turns, setTurns] = useState<Turn[]>([]);
  const last = turns.at(-1);
  const id = turns.findLast((turn) => turn.reply)?.reply?.conversationId;

  function askAfter(earlier: Turn[], { message, faqId }: Question): void {
    const show = (state: Partial<Turn>): void => setTurns([...earlier, { message, faqId, ...state }]);
    show({});
    ask({ publicId, visitorId, preview, conversationId: id, message, faqId }, (content) =>
      show({ content }),
    ).then(
      (reply) => show({ reply, content: reply.content }),
      // What has arrived of a broken reply is dropped: the server might have taken it back.
      (error: unknown) => show({ failure: failureOf(error) }),
    );
  }

  return {
    turns,
    id,
    busy: last !== undefined && !last.reply && !last.failure,
    send: (question) => askAfter(turns, question),
    retry: () => last && askAfter(turns.slice(0, -1), last),
  };
}
