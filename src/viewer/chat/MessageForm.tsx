import { type FormEvent, type ReactNode, useState } from 'react';
import { LIMITS } from '../../contract/limits.ts';
import type { Texts } from '../../contract/texts/texts.ts';
import { type Failure, failureOf, leaveMessage } from './calls.ts';

/** A message that has not been sent. It starts as the question that went unanswered, so that nobody types it twice. */
export interface Draft {
  email: string;
  /** Undefined until the visitor has changed it. */
  message?: string;
}

interface Props {
  texts: Texts['chat'];
  publicId: string;
  conversationId: string | undefined;
  question: string;
  draft: Draft;
  onChange(draft: Draft): void;
  onSent(email: string): void;
  onBack(): void;
}

export function MessageForm({
  texts,
  publicId,
  conversationId,
  question,
  draft,
  onChange,
  onSent,
  onBack,
}: Props): ReactNode {
  const { email, message = question } = draft;
  const [state, setState] = useState<'sending' | Failure>();

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (state === 'sending') return;
    setState('sending');
    leaveMessage({ publicId, conversationId, email, message }).then(
      () => onSent(email),
      (error: unknown) => setState(failureOf(error)),
    );
  }

  return (
    // The browser's own validation would scroll a page that frames this one.
    <form className="chat-form" noValidate onSubmit={submit}>
      <p>{texts.messageHint}</p>
      <label>
        {texts.email}
        <input
          type="email"
          dir="ltr"
          autoComplete="email"
          required
          value={email}
          onChange={(event) => onChange({ ...draft, email: event.target.value })}
        />
      </label>
      <label>
        {texts.message}
        <textarea
          rows={5}
          dir="auto"
          required
          maxLength={LIMITS.chatChars}
          value={message}
          onChange={(event) => onChange({ ...draft, message: event.target.value })}
        />
      </label>
      <div className="chat-actions">
        {state && state !== 'sending' && (
          <p className="chat-error" role="alert">
            {texts[state]}
          </p>
        )}
        <button type="submit" className="chat-primary" aria-disabled={state === 'sending'}>
          {texts.sendMessage}
        </button>
        <button type="button" className="chat-choice" onClick={onBack}>
          {texts.back}
        </button>
      </div>
    </form>
  );
}
