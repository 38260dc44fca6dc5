import type { ChatReply } from '../../contract/chat.ts';
import { ask, type Failure, failureOf, vote } from './calls.ts';
import type { ChatOptions } from './options.ts';
import { useKept } from './use-kept.ts';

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
  helpful?: boolean;
}

export interface Conversation {
  turns: Turn[];
  id: string | undefined;
  busy: boolean;
  send(question: Question): void;
  /** Asks the last question again, in its place. */
  retry(): void;
  vote(turn: Turn, helpful: boolean): void;
}

/** A reply that was on its way when the visitor left can be asked for again. */
function interrupted(turns: Turn[]): Turn[] {
  return turns.map((turn) => (turn.reply ? turn : { ...turn, content: undefined, failure: 'failed' }));
}

export function useConversation(options: ChatOptions): Conversation {
  const { publicId, preview } = options;
  const language = options.translated ? options.language : undefined;
  const [visitorId] = useKept(options, 'visitor', options.visitorId);
  const [turns, setTurns] = useKept<Turn[]>(options, 'turns', [], interrupted);
  const last = turns.at(-1);
  const id = turns.findLast((turn) => turn.reply)?.reply?.conversationId;

  function askAt(place: number, { message, faqId }: Question): void {
    const show = (state: Partial<Turn>): void =>
      setTurns((all) => [...all.slice(0, place), { message, faqId, ...state }]);
    show({});
    ask({ publicId, visitorId, preview, conversationId: id, message, faqId, language }, (content) =>
      show({ content }),
    ).then(
      (reply) => show({ reply, content: reply.content }),
      // What has arrived of a broken reply is dropped: the server might have taken it back.
      (error: unknown) => show({ failure: failureOf(error) }),
    );
  }

  function voteOn({ reply, helpful: before }: Turn, helpful: boolean): void {
    if (!reply) return;
    const mark = (helpful?: boolean): void =>
      setTurns((all) => all.map((turn) => (turn.reply === reply ? { ...turn, helpful } : turn)));
    mark(helpful);
    vote({ publicId, conversationId: reply.conversationId, replyId: reply.replyId, helpful }).catch(() =>
      mark(before),
    );
  }

  return {
    turns,
    id,
    busy: last !== undefined && !last.reply && !last.failure,
    send: (question) => askAt(turns.length, question),
    retry: () => last && askAt(turns.length - 1, last),
    vote: voteOn,
  };
}
