import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { LIMITS } from '../../contract/limits.ts';
import type { Texts } from '../../contract/texts/texts.ts';
import { ChatIcon } from './ChatIcon.tsx';

interface Props {
  texts: Texts['chat'];
  /** While a reply is on its way, the visitor can type but not send. */
  busy: boolean;
  onSend(message: string): void;
}

/** Safari ends a composition before it reports the Enter that confirmed it, under this key code. */
const COMPOSING = 229;

export function Composer({ texts, busy, onSend }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const ready = !busy && typed.trim() !== '';

  function send(): void {
    if (!ready) return;
    onSend(typed.trim());
    setTyped('');
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    if (event.nativeEvent.isComposing || event.keyCode === COMPOSING) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="chat-composer">
      <textarea
        rows={1}
        dir={typed ? 'auto' : undefined}
        enterKeyHint="send"
        maxLength={LIMITS.chatChars}
        aria-label={texts.placeholder}
        placeholder={texts.placeholder}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={sendOnEnter}
      />
      <button
        type="button"
        className="chat-icon-button chat-send"
        aria-label={texts.send}
        aria-disabled={!ready}
        // The focus stays in the field, so that a phone keeps its keyboard open.
        onMouseDown={(event) => event.preventDefault()}
        onClick={send}
      >
        <ChatIcon name="send" />
      </button>
    </div>
  );
}
