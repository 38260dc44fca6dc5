/** `view` is the page on its own, `demo` the one made for frames, and `chat` the chat alone. */
export type Surface = 'view' | 'demo' | 'chat';

/** Which of a page's FAQs are listed. */
export interface Selection {
  keyword?: string;
  /** Counted from 1. */
  part?: number;
}

/** `language` is left empty for the site's own. */
export function pagePath(surface: Surface, publicId: string, language = ''): string {
  return `/${surface}/${publicId}${language && `?language=${language}`}`;
}

/** The address of a selection from the list of FAQs that lies at `list`. */
export function listAddress(list: string, { keyword, part = 1 }: Selection): string {
  const [path, given] = list.split('?');
  const query = new URLSearchParams(given);
  if (keyword) query.set('keyword', keyword);
  if (part > 1) query.set('page', String(part));
  return `${path}?${query}`.replace(/\?$/, '');
}

/** Leads to an FAQ wherever it is now, given the address of a list. */
export function faqFinder(list: string, id: number): string {
  return `${list}${list.includes('?') ? '&' : '?'}faq=${id}`;
}

export function faqAnchor(id: number): string {
  return `faq-${id}`;
}

/** Added to the address of an FAQ's page, it leads to these words. A text fragment is hidden from the script. */
export function partAnchor(id: number, words: string): string {
  return `#${faqAnchor(id)}:${encodeURIComponent(words)}`;
}

/** The link to an FAQ's page below `base`. A visitor may have come by another address than the FAQ's `url` has. */
export function answerLink(base: string, url: string): string {
  return base + url.slice(url.lastIndexOf('/'));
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

/** The methods of `window.Askwell`. */
export const BUBBLE_COMMANDS = ['open', 'close', 'ask', 'show', 'setLanguage', 'setEmail'] as const;
export type BubbleCommand = (typeof BUBBLE_COMMANDS)[number];

/** What the embed script tells the bubble's frame. */
export interface BubbleOrder {
  open?: boolean;
  message?: string;
  faqId?: number;
  email?: string;
}
