import type { ReactElement } from 'react';
import type { Texts } from '../../contract/texts/texts.ts';
import { Icon } from './Icon.tsx';

/** The toggle, and the empty panel into which the chat is loaded when it is first opened. */
export function ChatSlot({ texts }: { texts: Texts['page'] }): ReactElement {
  return (
    <>
      <button id="chat-toggle" type="button" aria-expanded="false" aria-controls="chat">
        <Icon name="chat" />
        <span>{texts.chat}</span>
      </button>
      <section id="chat" aria-label={texts.chat} data-failed={texts.chatFailed} hidden />
    </>
  );
}
