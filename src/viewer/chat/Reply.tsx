import { Fragment, type ReactNode } from 'react';
import type { ChatSource } from '../../contract/chat.ts';
import type { Theme } from '../../contract/colors.ts';
import { answerLink } from '../../contract/publishing.ts';
import { presentAnswer } from '../answer-html.ts';
import { isolateNumbers } from '../numbers.ts';
import { ChatIcon } from './ChatIcon.tsx';
import type { ChatOptions } from './options.ts';
import { reveal } from './scrolling.ts';
import type { Question, Turn } from './use-conversation.ts';

interface Props {
  turn: Turn;
  options: ChatOptions;
  onPick(question: Question): void;
  onVote(helpful: boolean): void;
  /** Given for the last turn only. */
  onRetry?(): void;
  /** Left out where nobody would read the message. */
  onLeaveMessage?(): void;
}

function shownTheme(): Theme {
  const { theme } = document.documentElement.dataset;
  const dark = theme === 'device' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  return dark ? 'dark' : 'light';
}

export function Reply({
  turn: { content, reply, failure, helpful },
  options,
  onPick,
  onVote,
  onRetry,
  onLeaveMessage,
}: Props): ReactNode {
  const texts = options.texts.chat;
  const theme = shownTheme();
  const suggestions = reply?.outcome === 'unsure' ? reply.sources.filter((source) => source.faqId) : [];
  const sources = reply?.sources.filter((each) => !suggestions.includes(each)) ?? [];
  const missed = reply && (reply.outcome !== 'answered' || reply.unanswered || helpful === false);

  return (
    <div className="chat-reply" aria-busy={!reply && !failure}>
      <div className="chat-bubble">
        {content && (
          <div
            className="prose"
            lang={reply?.language}
            dir="auto"
            dangerouslySetInnerHTML={{
              __html: isolateNumbers(presentAnswer(content, theme, options.texts.answer)),
            }}
          />
        )}
        {failure && <p className="chat-error">{texts[failure]}</p>}
        {!reply && !failure && <Dots label={texts.waiting} />}
        {sources.length > 0 && (
          <p className="chat-source">
            {sources.length > 1 ? texts.sources : texts.source}:{' '}
            {sources.map((source, index) => (
              <Fragment key={index}>
                {index > 0 && ' · '}
                <SourceLink source={source} options={options} />
              </Fragment>
            ))}
          </p>
        )}
      </div>
      {suggestions.map(({ faqId, title, language }) => (
        <button
          key={faqId}
          type="button"
          className="chat-choice"
          dir="auto"
          lang={language}
          onClick={() => onPick({ message: title, faqId })}
        >
          {title}
        </button>
      ))}
      {reply?.outcome === 'answered' && sources.length > 0 && (
        <Vote options={options} helpful={helpful} onVote={onVote} />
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
  source: { faqId, title, url, partUrl, language },
  options,
}: {
  source: ChatSource;
  options: ChatOptions;
}): ReactNode {
  const place = partUrl ?? url;
  // A translation that the visitor got by writing in its language is not on this page.
  const isHere = options.translated || !language || language === options.language;
  const href = faqId && place && isHere ? answerLink(options.base, place) : place;
  if (!href) return <bdi>{title}</bdi>;
  return (
    <a
      href={href}
      target="_blank"
      rel="noopener"
      dir="auto"
      lang={language}
      onClick={(event) => {
        if (!faqId || !isHere || !options.showFaq) return;
        event.preventDefault();
        options.showFaq(faqId, href);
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
  const texts = options.texts.answer;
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
