import type { BubbleOrder } from '../../contract/publishing.ts';
import type { Act, ChatOptions } from '../chat/options.ts';
import { newVisitorId, storedVisitorId } from './beacons.ts';
import { byId, create, setup } from './dom.ts';
import { inBubble, inSizedFrame, tellHost } from './frame.ts';

const toggle = byId('chat-toggle');
const panel = byId('chat');
const alone = setup.surface === 'chat';

/** Where the panel has no room beside the list, it covers the page. */
const cramped = matchMedia(
  setup.surface === 'demo' ? '(max-height: 700px)' : '(max-width: 520px), (max-height: 480px)',
);

function fitPanel(): void {
  const covering = alone || (cramped.matches && !inSizedFrame);
  panel.classList.toggle('covering', covering);
  // What is covered must be out of the keyboard's reach too.
  for (const part of document.querySelectorAll<HTMLElement>(
    'header, footer, main > :not(.tools, #chat, h1), .tools > :not(#chat)',
  )) {
    part.inert = covering && !panel.hidden;
  }
  if (visualViewport?.scale !== 1) return;
  panel.style.setProperty('--visible-top', `${visualViewport.offsetTop}px`);
  panel.style.setProperty('--visible-height', `${visualViewport.height}px`);
}

function setOpen(open: boolean): void {
  panel.hidden = !open;
  toggle.setAttribute('aria-expanded', String(open));
  fitPanel();
  if (inBubble) tellHost({ chatOpen: open });
}

function close(): void {
  if (alone && !inBubble) {
    location.assign(setup.base || '/');
    return;
  }
  setOpen(false);
  toggle.focus({ preventScroll: true });
}

async function load(showFaq?: ChatOptions['showFaq']): Promise<Act | undefined> {
  const { publicId, language, translated, preview, mayStore, base, texts } = setup;
  try {
    const { mountChat } = await import('../chat/mount.tsx');
    return mountChat(panel, {
      publicId,
      language,
      translated,
      preview,
      mayStore,
      base,
      texts: texts as ChatOptions['texts'],
      visitorId: storedVisitorId() ?? newVisitorId(),
      onClose: close,
      showFaq:
        showFaq &&
        ((id, address) => {
          setOpen(false);
          showFaq(id, address);
        }),
    });
  } catch {
    const reload = create('button', {
      className: 'reload',
      textContent: panel.dataset.failed,
      onclick: () => location.reload(),
    });
    panel.replaceChildren(reload);
    return undefined;
  }
}

/** `showFaq` is left out where the page lists none. Gives a way to open the chat with a question. */
export function startChatToggle(showFaq?: ChatOptions['showFaq']): (message: string) => void {
  let chat: Promise<Act | undefined> | undefined;
  let email: string | undefined;
  const act = (order: BubbleOrder): void => void chat?.then((act) => act?.({ ...order, email }));

  function open(): void {
    // The field is at the panel's end, often below the host's window. There is room for it once the frame has grown.
    if (inSizedFrame)
      addEventListener('resize', () => panel.scrollIntoView({ block: 'nearest' }), { once: true });
    setOpen(true);
    chat ??= load(showFaq);
    act({});
  }

  toggle.addEventListener('click', () => (panel.hidden ? open() : close()));
  // In a frame the open panel would push the search results out of sight.
  if (setup.surface === 'demo')
    document.getElementById('query')?.addEventListener('input', () => setOpen(false));
  cramped.addEventListener('change', fitPanel);
  for (const event of ['resize', 'scroll']) visualViewport?.addEventListener(event, fitPanel);
  if (alone && !inBubble) open();
  addEventListener('message', ({ source, data }: MessageEvent<BubbleOrder>) => {
    if (!inBubble || source !== parent) return;
    email = data.email ?? email;
    if (data.open) open();
    if (data.open === false) setOpen(false);
    act(data);
  });

  return (message) => {
    open();
    act({ message });
  };
}
