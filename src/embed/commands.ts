import type { BubbleCommand, BubbleOrder, FrameState } from '../contract/publishing.ts';

export interface Bubble {
  frame: HTMLIFrameElement;
  address: URL;
  /** What the frame last reported. Undefined while it loads. */
  state?: FrameState;
  onState?(): void;
}

/** Commands keep their order, also across the reload that another language needs. */
let turn: Promise<unknown> = Promise.resolve();
let email: string | undefined;

async function tell(bubble: Bubble, order: BubbleOrder): Promise<void> {
  if (!bubble.state) await new Promise<void>((resolve) => Object.assign(bubble, { onState: resolve }));
  bubble.frame.contentWindow?.postMessage(order, bubble.address.origin);
  // The frame reports later, which a change of language may not wait for.
  if (bubble.state && order.open !== undefined) bubble.state.chatOpen = order.open;
}

function text(name: BubbleCommand, value: unknown): string {
  if (typeof value !== 'string') throw new TypeError(`Askwell.${name}() needs a text.`);
  return value.trim();
}

const COMMANDS: Record<BubbleCommand, (bubble: Bubble, value: unknown) => Promise<void>> = {
  open: (bubble) => tell(bubble, { open: true }),
  close: (bubble) => tell(bubble, { open: false }),
  ask: (bubble, question) => tell(bubble, { open: true, message: text('ask', question) }),
  show(bubble, id) {
    if (!/^\d+$/.test(String(id))) throw new TypeError("Askwell.show() needs an FAQ's id.");
    return tell(bubble, { open: true, faqId: Number(id) });
  },
  setEmail(bubble, address) {
    email = text('setEmail', address);
    return tell(bubble, { email });
  },
  async setLanguage(bubble, code) {
    const language = text('setLanguage', code);
    if (bubble.address.searchParams.get('language') === language) return;
    await tell(bubble, {});
    const open = bubble.state?.chatOpen || undefined;
    bubble.address.searchParams.set('language', language);
    const loaded = new Promise((resolve) => bubble.frame.addEventListener('load', resolve, { once: true }));
    // Setting `src` would add a step to the visitor's Back button.
    bubble.frame.contentWindow?.location.replace(bubble.address);
    await loaded;
    return tell(bubble, { open, email });
  },
};

export function command(bubble: Bubble, name: BubbleCommand, value: unknown): Promise<void> {
  const done = turn.then(() => COMMANDS[name](bubble, value));
  turn = done.catch(() => {});
  // A promise of its own, so that the browser reports a mistake that nobody catches.
  return done.then();
}
