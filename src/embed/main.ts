import {
  BUBBLE_COMMANDS,
  BUBBLE_FRAME,
  type FrameState,
  pagePath,
  SIZED_FRAME,
  type Surface,
} from '../contract/publishing.ts';
import { LINK_PARAMETER } from '../contract/signed-links.ts';
import type { Bubble } from './commands.ts';

declare global {
  interface Window {
    Askwell: Record<string, (value?: unknown) => Promise<void>>;
  }
}

const script = document.currentScript as HTMLScriptElement;
const { page, mode, access, language = document.documentElement.lang } = script.dataset;
const publicId = encodeURIComponent(page?.trim() ?? '');

const SIZED = 'display:block;width:100%;height:480px;border-radius:12px';
const FLOATING = 'display:block;position:fixed;z-index:2147483000;box-shadow:0 6px 28px #0004';
const BUBBLE = `${FLOATING};right:20px;bottom:20px;width:56px;height:56px;border-radius:50%`;
const PANEL = `${BUBBLE};width:400px;height:min(640px,100% - 40px);border-radius:16px`;
const FULL_SCREEN = `${FLOATING};left:0;top:0;width:100%;height:100%`;

/** Important inline rules beat whatever the host's stylesheets say about frames. */
function restyle(frame: HTMLIFrameElement, rules: string): void {
  frame.style.cssText = `all:initial;${rules};`.replaceAll(';', '!important;');
}

function createFrame(address: URL, name: string, onState: (state: FrameState) => void): HTMLIFrameElement {
  const frame = Object.assign(document.createElement('iframe'), {
    src: address.href,
    name,
    title: 'FAQs',
    allow: 'clipboard-write;fullscreen *;autoplay *',
  });
  addEventListener('message', ({ source, origin, data }: MessageEvent<FrameState>) => {
    if (source !== frame.contentWindow || origin !== address.origin) return;
    frame.title = data.title;
    onState(data);
  });
  return frame;
}

function frameAddress(surface: Surface): URL {
  const address = new URL(pagePath(surface, publicId), script.src);
  if (language) address.searchParams.set('language', language);
  if (access) address.searchParams.set(LINK_PARAMETER, access);
  return address;
}

function onUse(): Promise<typeof import('./on-use.ts')> {
  return import(/* @vite-ignore */ `${new URL('/embed-on-use.js', script.src)}`);
}

function whenBodyExists(action: () => void): void {
  if (document.body) action();
  else addEventListener('DOMContentLoaded', action);
}

function insertSite(): void {
  const frame = createFrame(frameAddress('demo'), SIZED_FRAME, ({ height }) =>
    restyle(frame, `${SIZED};height:${height}px`),
  );
  restyle(frame, SIZED);
  // Site builders often put pasted code into the head, where a frame would not show.
  whenBodyExists(() => (document.head.contains(script) ? document.body.append(frame) : script.after(frame)));
}

function insertBubble(): void {
  const small = matchMedia('(max-width:520px),(max-height:480px)');
  const address = frameAddress('chat');
  const frame = createFrame(address, BUBBLE_FRAME, (state) => {
    const place = (): void => restyle(frame, state.chatOpen ? (small.matches ? FULL_SCREEN : PANEL) : BUBBLE);
    small.onchange = place;
    place();
    bubble.state = state;
    bubble.onState?.();
  });
  const bubble: Bubble = { frame, address };
  window.Askwell = {};
  for (const name of BUBBLE_COMMANDS)
    window.Askwell[name] = (value) => onUse().then((code) => code.command(bubble, name, value));
  // It stays hidden if the page never reports, as when its chatbot is off.
  restyle(frame, `${BUBBLE};visibility:hidden`);
  frame.popover = 'manual';
  whenBodyExists(() => {
    document.body.append(frame);
    // In the top layer it is fixed to the window, even where the host transforms or clips its body.
    frame.showPopover?.();
  });
}

if (!publicId) console.error('Askwell: the script tag needs data-page="YOUR PAGE ID".');
else if (mode === 'chat') insertBubble();
else if (mode !== 'form') insertSite();

// Heard at the window, so that a form that is added later works too.
addEventListener('input', ({ target }) => {
  if ((target as Element).closest('[data-askwell]'))
    void onUse().then((code) => code.suggestIn(target as HTMLTextAreaElement, publicId, language));
});
