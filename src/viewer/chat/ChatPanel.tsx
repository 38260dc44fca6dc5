import { Fragment, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { takesMessages } from '../../contract/inbox.ts';
import { fill } from '../../contract/texts/texts.ts';
import { Words } from '../Words.tsx';
import { ChatIcon } from './ChatIcon.tsx';
import { Composer } from './Composer.tsx';
import { type Draft, MessageForm } from './MessageForm.tsx';
import type { ChatOptions } from './options.ts';
import { Reply } from './Reply.tsx';
import { showLatest } from './scrolling.ts';
import { type Question, useConversation } from './use-conversation.ts';
import { useKept } from './use-kept.ts';

interface Props {
  options: ChatOptions;
  /** A question from the page around the chat. Each new object is sent once, but not over a message being written. */
  given?: Question;
  /** The visitor's address, where the page around the chat knows it. */
  email?: string;
  focusField(): void;
}

export function ChatPanel({ options, given, email: knownEmail, focusField }: Props): ReactNode {
  const texts = options.texts.chat;
  const { turns, id, busy, send, retry, vote } = useConversation(options);
  const [unanswered, setUnanswered] = useState<string>();
  /** The address that each message was left with, by the number of turns before it. */
  const [receipts, setReceipts] = useKept<Record<number, string>>(options, 'receipts', {});
  const [draft, setDraft] = useKept<Draft>(options, 'draft', { email: '' });
  const log = useRef<HTMLDivElement>(null);
  const writing = unanswered !== undefined;

  const sent = useRef<Question>(undefined);
  useEffect(() => {
    if (!given || given === sent.current || busy || writing) return;
    sent.current = given;
    send(given);
  });

  useEffect(() => {
    if (knownEmail !== undefined) setDraft((draft) => ({ ...draft, email: knownEmail }));
  }, [knownEmail]);

  useLayoutEffect(() => {
    const element = log.current;
    if (!element || turns.length === 0) return;
    // It reports once at the start, and again when a phone's keyboard takes the room.
    const observer = new ResizeObserver(() => showLatest(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [turns.length, turns.at(-1)?.content, busy]);

  // Each of the two views has its own first field.
  useEffect(focusField, [writing]);

  return (
    <div className="chat-panel">
      <div className="chat-header">
        <h2 dir="auto">{writing ? texts.leaveMessage : texts.title}</h2>
        <button type="button" className="chat-icon-button" aria-label={texts.close} onClick={options.onClose}>
          <ChatIcon name="close" />
        </button>
      </div>
      {writing && (
        <MessageForm
          texts={texts}
          publicId={options.publicId}
          conversationId={id}
          question={unanswered}
          draft={draft}
          onChange={setDraft}
          onBack={() => setUnanswered(undefined)}
          onSent={(email) => {
            setReceipts({ ...receipts, [turns.length]: email });
            setDraft({ email });
            setUnanswered(undefined);
          }}
        />
      )}
      <div className="chat-talk" hidden={writing}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard. */}
        <div ref={log} className="chat-log" role="log" aria-label={texts.conversation} tabIndex={0}>
          <p className="chat-bubble" dir="auto">
            <Words text={texts.welcome} />
          </p>
          {turns.map((turn, index) => {
            const email = receipts[index + 1];
            return (
              <Fragment key={index}>
                <p className="chat-bubble chat-own" dir="auto">
                  <Words text={turn.message} />
                </p>
                <Reply
                  turn={turn}
                  options={options}
                  onPick={(question) => !busy && send(question)}
                  onVote={(helpful) => vote(turn, helpful)}
                  onRetry={index === turns.length - 1 ? retry : undefined}
                  onLeaveMessage={
                    !takesMessages(options.publicId) || email
                      ? undefined
                      : () => setUnanswered(turn.reply?.unanswered?.join(' ') ?? turn.message)
                  }
                />
                {email && <p className="chat-bubble">{fill(texts.messageSent, { email })}</p>}
              </Fragment>
            );
          })}
        </div>
        <Composer texts={texts} busy={busy} onSend={(message) => send({ message })} />
      </div>
    </div>
  );
}
