import { type ReactNode, useState } from 'react';
import type { ChatReply, ChatSource } from '../../contract/chat.ts';
import { faqPath } from '../../contract/publishing.ts';
import { presentAnswer } from '../answer-html.ts';
import { TEXTS } from '../texts.ts';
import { ChatIcon } from './ChatIcon.tsx';
import { vote } from './calls.ts';
import type { ChatOptions } from './options.ts';
import { reveal } from './scrolling.ts';
import { CHAT_TEXTS } from './texts.ts';
import type { Question, Turn } from './use-conversation.ts';

interface Props {
  turn: Turn;
  options: ChatOptions;
  onPick(question: Question): void;
  /** Given for the last turn only. */
  onRetry?(): void;
  /** Left out where nobody would read the message. */
  onLeaveMessage?(): void;
}

export function Reply({
  turn: { content, reply, failure },
  options,
  onPick,
  onRetry,
  onLeaveMessage,
}: Props): ReactNode {
  const { language } = options;
  const texts = CHAT_TEXTS[language];
  const [helpful, setHelpful] = useState<boolean>();
  const theme = document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
  const suggestions = reply?.outcome === 'unsure' ? reply.sources.filter((source) => source.faqId) : [];
  const source = reply?.sources.find((each) => !suggestions.includes(each));
  const missed = reply && (reply.outcome !== 'answered' || helpful === false);

  function voteOn({ conversationId, replyId }: ChatReply, choice: boolean): void {
    setHelpful(choice);
    vote({ publicId: options.publicId, conversationId, replyId, helpful: choice }).catch(() =>
      setHelpful(helpful),
    );
  }

  return (
    <div className="chat-reply" aria-busy={!reply && !failure}>
      <div className="chat-bubble">
        {content && (
          <div
            className="prose"
            dir="auto"
            dangerouslySetInnerHTML={{ __html: presentAnswer(content, { theme, language }) }}
          />
        )}
        {failure && <p className="chat-error">{texts[failure]}</p>}
        {!reply && !failure && <Dots label={texts.waiting} />}
        {source && (
          <p className="chat-source">
            {texts.source}: <SourceLink source={source} options={options} />
          </p>
        )}
      </div>
      {suggestions.map(({ faqId, title }) => (
        <button
          key={faqId}
          type="button"
          className="chat-choice"
          dir="auto"
          onClick={() => onPick({ message: title, faqId })}
        >
          {title}
        </button>
      ))}
      {reply?.outcome === 'answered' && source && (
        <Vote options={options} helpful={helpful} onVote={(choice) => voteOn(reply, choice)} />
      )}
      {missed && onLeaveMessage && (
        <button
          ref={helpful === false ? reveal : undefined}
          type="button"
          className={suggestions.length > 0 ? 'chat-quiet' : 'chat-choice'}
          onClick={onLeaveMessage}
        >
          {texts.leaveMessage}
        </button>
      )}
      {failure && onRetry && (
        <button type="button" className="chat-choice" onClick={onRetry}>
          {texts.retry}
        </button>
      )}
    </div>
  );
}

function Dots({ label }: { label: string }): ReactNode {
  return (
    <span className="chat-dots" role="img" aria-label={label}>
      <i />
      <i />
      <i />
    </span>
  );
}

function SourceLink({
  source: { faqId, title, url },
  options,
}: {
  source: ChatSource;
  options: ChatOptions;
}): ReactNode {
  const href = faqId ? faqPath(options.publicId, faqId) : url;
  if (!href) return <bdi>{title}</bdi>;
  return (
    <a
      href={href}
      target="_blank"
      rel="noopener"
      dir="auto"
      onClick={(event) => {
        if (!faqId || !options.showFaq) return;
        event.preventDefault();
        options.showFaq(faqId);
      }}
    >
      {title || href}
    </a>
  );
}

interface VoteProps {
  options: ChatOptions;
  helpful: boolean | undefined;
  onVote(helpful: boolean): void;
}

function Vote({ options, helpful, onVote }: VoteProps): ReactNode {
  const texts = TEXTS[options.language];
  return (
    <fieldset className="chat-vote" aria-label={texts.helpful}>
      {(['yes', 'no'] as const).map((choice) => (
        <button
          key={choice}
          type="button"
          className="chat-icon-button"
          aria-label={texts[choice]}
          aria-pressed={helpful === (choice === 'yes')}
          onClick={() => onVote(choice === 'yes')}
        >
          <ChatIcon name={choice} />
        </button>
      ))}
      <span>{helpful === undefined ? texts.helpful : texts.thanks}</span>
    </fieldset>
  );
}
