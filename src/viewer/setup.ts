import type { Language } from '../contract/appearance.ts';
import type { Surface } from '../contract/publishing.ts';
import type { Texts } from './texts.ts';

/** What the rendered page tells its script, in `<body data-setup>`. */
export interface Setup {
  publicId: string;
  surface: Surface;
  language: Language;
  /** The owner's preview of unsaved settings. */
  preview: boolean;
  storeInBrowser: boolean;
  home: string;
  /** The address of the list in which answers open in place. */
  list: string;
  /** Given in a static export, which has no API to search or count with. */
  searchIndex?: string;
  texts: Pick<
    Texts,
    'results' | 'noResults' | 'noResultsHint' | 'searchFailed' | 'copyLink' | 'copied' | 'thanks'
  >;
}
