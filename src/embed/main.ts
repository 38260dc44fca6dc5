import {
  BUBBLE_FRAME,
  type FrameState,
  pagePath,
  SIZED_FRAME,
  type Surface,
} from '../contract/publishing.ts';
import { LINK_PARAMETER } from '../contract/signed-links.ts';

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
  const frame = document.createElement('iframe');
  Object.assign(frame, {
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

function frameAddress(script: HTMLScriptElement, surface: Surface, publicId: string): URL {
  const address = new URL(pagePath(surface, publicId), script.src);
  const { language = document.documentElement.lang } = script.dataset;
  if (language) address.searchParams.set('language', language);
  if (script.dataset.access) address.searchParams.set(LINK_PARAMETER, script.dataset.access);
  return address;
}

function whenBodyExists(action: () => void): void {
  if (document.body) action();
  else addEventListener('DOMContentLoaded', action);
}

function insertSite(script: HTMLScriptElement, publicId: string): void {
  const frame = createFrame(frameAddress(script, 'demo', publicId), SIZED_FRAME, ({ height }) =>
    restyle(frame, `${SIZED};height:${height}px`),
  );
  restyle(frame, SIZED);
  // Site builders often put pasted code into the head, where a frame would not show.
  whenBodyExists(() => (document.head.contains(script) ? document.body.append(frame) : script.after(frame)));
}

function insertBubble(script: HTMLScriptElement, publicId: string): void {
  const small = matchMedia('(max-width:520px),(max-height:480px)');
  const frame = createFrame(frameAddress(script, 'chat', publicId), BUBBLE_FRAME, ({ chatOpen }) => {
    const place = (): void => restyle(frame, chatOpen ? (small.matches ? FULL_SCREEN : PANEL) : BUBBLE);
    small.onchange = place;
    place();
  });
  // It stays hidden if the page never reports, as when its chatbot is off.
  restyle(frame, `${BUBBLE};visibility:hidden`);
  frame.popover = 'manual';
  whenBodyExists(() => {
    document.body.append(frame);
    // In the top layer it is fixed to the window, even where the host transforms or clips its body.
    frame.showPopover?.();
  });
}

const script = document.currentScript as HTMLScriptElement;
const publicId = script.dataset.page?.trim();
if (!publicId) console.error('Askwell: the script tag needs data-page="YOUR PAGE ID".');
else (script.dataset.mode === 'chat' ? insertBubble : insertSite)(script, encodeURIComponent(publicId));
