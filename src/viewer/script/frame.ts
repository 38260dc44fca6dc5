import { BUBBLE_FRAME, type FrameState, SIZED_FRAME } from '../../contract/publishing.ts';

export const inSizedFrame = window.name === SIZED_FRAME;
export const inBubble = window.name === BUBBLE_FRAME;

/** Any site may hear it: it holds nothing about the visitor. */
export function tellHost(state: Omit<FrameState, 'title'>): void {
  parent.postMessage({ title: document.title, ...state } satisfies FrameState, '*');
}

export function startFrame(): void {
  const root = document.documentElement;
  root.classList.toggle('sized', inSizedFrame);
  root.classList.toggle('bubble', inBubble);
  if (inBubble) tellHost({ chatOpen: false });
  if (!inSizedFrame) return;
  const tellHeight = (): void => tellHost({ height: Math.ceil(root.getBoundingClientRect().height) });
  // A frame that is out of sight is not drawn, and so not observed, until the visitor reaches it.
  addEventListener('load', tellHeight);
  new ResizeObserver(tellHeight).observe(root);
}
