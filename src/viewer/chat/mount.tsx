import { createRoot } from 'react-dom/client';
import { ChatPanel } from './ChatPanel.tsx';
import { questionOf } from './calls.ts';
import type { Act, ChatOptions } from './options.ts';
import type { Question } from './use-conversation.ts';
import './chat.css';

/** Draws the chat panel into the element, which the page shows and hides. */
export function mountChat(element: HTMLElement, options: ChatOptions): Act {
  function focusField(): void {
    // Without `preventScroll`, a page that frames this one would jump.
    if (!element.hidden)
      element.querySelector<HTMLElement>('input, textarea')?.focus({ preventScroll: true });
  }

  const root = createRoot(element);
  root.render(<ChatPanel options={options} focusField={focusField} />);
  new MutationObserver(focusField).observe(element, { attributeFilter: ['hidden'] });
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !event.isComposing) options.onClose();
  });
  let given: Question | undefined;
  return async ({ message, faqId, email }) => {
    const asked = faqId ? await questionOf(options.publicId, faqId, options.language) : message;
    if (asked) given = { message: asked, faqId };
    root.render(<ChatPanel options={options} focusField={focusField} given={given} email={email} />);
  };
}
