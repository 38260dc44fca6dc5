/** `view` is the page on its own, `demo` the one made for frames, and `chat` the chat alone. */
export type Surface = 'view' | 'demo' | 'chat';

/** Which of a page's FAQs are listed. */
export interface Selection {
  keyword?: string;
  /** Counted from 1. */
  part?: number;
}

export function pagePath(surface: Surface, publicId: string): string {
  return `/${surface}/${publicId}`;
}

/** The address of a selection from the list of FAQs that lies at `list`. */
export function listAddress(list: string, { keyword, part = 1 }: Selection): string {
  const [path, given] = list.split('?');
  const query = new URLSearchParams(given);
  if (keyword) query.set('keyword', keyword);
  if (part > 1) query.set('page', String(part));
  return `${path}?${query}`.replace(/\?$/, '');
}

export function faqAnchor(id: number): string {
  return `faq-${id}`;
}

/** Stays right when the FAQ is moved or merged: a page that lacks the anchor asks the server where it went. */
export function faqPath(publicId: string, id: number): string {
  return `${pagePath('view', publicId)}#${faqAnchor(id)}`;
}

/** Added to an FAQ's address, it leads to these words of its answer. A text fragment is hidden from the script. */
export function partSuffix(words: string): string {
  return `:${encodeURIComponent(words)}`;
}

/** The names that the embed script gives its frames, by which the page inside knows how it is shown. */
export const SIZED_FRAME = 'askwell-sized';
export const BUBBLE_FRAME = 'askwell-bubble';

/** What a framed page tells the embed script. */
export interface FrameState {
  title: string;
  height?: number;
  chatOpen?: boolean;
}
