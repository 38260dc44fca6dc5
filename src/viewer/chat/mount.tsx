import { createRoot } from 'react-dom/client';
import { ChatPanel } from './ChatPanel.tsx';
import type { Ask, ChatOptions } from './options.ts';
import './chat.css';

/** Draws the chat panel into the element, which the page shows and hides. */
export function mountChat(element: HTMLElement, options: ChatOptions): Ask {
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
  return (message) =>
    root.render(<ChatPanel options={options} focusField={focusField} given={{ message }} />);
}
