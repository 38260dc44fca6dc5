import type { Language } from '../contract/appearance.ts';
import type { Surface } from '../contract/publishing.ts';
import type { Texts } from '../contract/texts/texts.ts';

/** What the rendered page tells its script, in `<body data-setup>`. */
export interface Setup {
  publicId: string;
  surface: Surface;
  language: Language;
  /** False on a page in the site's own language. */
  translated: boolean;
  /** The owner's preview of unsaved settings. */
  preview: boolean;
  /** Whether anything may be kept in the browser, and whether counting uses that. */
  mayStore: boolean;
  rememberVisitors: boolean;
  /** What the links to the site's pages start with. */
  base: string;
  /** The address of the list in which answers open in place. */
  list: string;
  /** Given in a static export, which has no API to search or count with. */
  searchIndex?: string;
  /** Those of the chat are left out where it is off. */
  texts: Pick<Texts, 'search' | 'answer'> & Partial<Pick<Texts, 'chat'>>;
}
