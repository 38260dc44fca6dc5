import type { SuggestionLog } from '../contract/analytics.ts';
import { LIMITS } from '../contract/limits.ts';
import type { FoundFaq, SuggestionRequest, Suggestions } from '../contract/search.ts';

const PAUSE_MS = 500;
/** Names, addresses and passwords stay in the form. */
const MESSAGE_FIELDS = 'textarea, input[data-askwell]:not([type=password])';

// Font and colours are the form's own.
const STYLES = `
  section { margin: 8px 0; padding: 12px 14px; border: 1px solid #8886; border-radius: 8px; text-align: start; overflow-wrap: anywhere }
  p, ul { margin: 0; padding: 0; list-style: none }
  p { font-size: .875em }
  li { margin-top: 10px }
  a { color: inherit; font-weight: 600 }`;

const watched = new WeakSet<Element>();

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function address(path: string): URL {
  return new URL(path, import.meta.url);
}

/** Suggests answers below the field, from now on, if it is one that holds the customer's message. */
export function suggestIn(field: HTMLTextAreaElement, publicId: string, language: string): void {
  if (watched.has(field) || !field.matches(MESSAGE_FIELDS)) return;
  watched.add(field);
  const box = create('div', { ariaLive: 'polite' });
  box.style.display = 'contents';
  const root = box.attachShadow({ mode: 'open' });
  // Unlike a style element, this needs no leave from the page's Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
  (field.closest('label') ?? field).after(box);

  const read = new Set<number>();
  let typing = new AbortController();
  let timer = 0;
  let shown = '';

  function toItem({ id, question, url, excerpt }: FoundFaq): HTMLElement {
    function count({ button }: MouseEvent): void {
      if (button > 1 || read.has(id)) return;
      read.add(id);
      const log: SuggestionLog = { publicId, faqId: id };
      navigator.sendBeacon(address('/api/log-suggestion'), JSON.stringify(log));
    }
    // In a tab of its own, so that the message is not lost.
    const link = create('a', { href: url, target: '_blank', onclick: count, onauxclick: count }, question);
    return create('li', { dir: 'auto' }, link, create('p', {}, excerpt));
  }

  function show({ heading, results }: Suggestions): void {
    // The same answers are not read out again at every pause.
    const ids = results.map(({ id }) => id).join();
    if (ids === shown) return;
    shown = ids;
    const list = create('ul', {}, ...results.map(toItem));
    root.replaceChildren(ids && create('section', { dir: 'auto' }, create('p', {}, heading), list));
  }

  async function lookUp(): Promise<void> {
    typing = new AbortController();
    const request: SuggestionRequest = { publicId, language, text: field.value.slice(-LIMITS.chatChars) };
    const reply = await fetch(address('/api/suggestions'), {
      method: 'POST',
      body: JSON.stringify(request),
      signal: typing.signal,
    });
    if (reply.ok) show(await reply.json());
  }

  function lookUpSoon(): void {
    typing.abort();
    clearTimeout(timer);
    // The form must work whatever becomes of Askwell.
    timer = window.setTimeout(() => lookUp().catch(() => {}), PAUSE_MS);
  }

  field.addEventListener('input', lookUpSoon);
  field.form?.addEventListener('reset', lookUpSoon);
  lookUpSoon();
}
