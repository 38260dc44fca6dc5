import type { KeywordCount } from '../../contract/keywords.ts';
import type { Surface } from '../../contract/publishing.ts';
import type { SiteSettings } from '../../contract/settings.ts';
import { type Links, PATHS, type Place } from '../../contract/site-addresses.ts';
import type { Setup } from '../setup.ts';
import { TEXTS } from '../texts.ts';
import type { Assets } from './Document.tsx';

/** Which site is shown, and where. */
export interface View {
  assets: Assets;
  place: Place;
  /** The page's own path, and the links from there. */
  path: string;
  links: Links;
  /** The address of the list in which answers open in place. */
  list: string;
  publicId: string;
  settings: SiteSettings;
  surface: Surface;
  preview: boolean;
}

export interface ShownFaq {
  id: number;
  /** The FAQs that were merged into this one, whose links now lead here. */
  formerIds: number[];
  question: string;
  tags: string[];
  /** The answer, from `presentAnswer`. */
  html: string;
  /** The answer without markup. */
  text: string;
}

/** One part of the list of FAQs, with what leads to the others. */
export interface Listing {
  faqs: ShownFaq[];
  /** How many FAQs visitors can reach in all. */
  total: number;
  pills: KeywordCount[];
  keyword?: string;
  part: number;
  parts: number;
}

export function setupFor({
  publicId,
  surface,
  preview,
  place,
  links,
  list,
  settings: { language, storeInBrowser },
}: View): Setup {
  const { results, noResults, noResultsHint, searchFailed, copyLink, copied, thanks } = TEXTS[language];
  const texts = { results, noResults, noResultsHint, searchFailed, copyLink, copied, thanks };
  const searchIndex = place.kind === 'files' ? links.to(PATHS.searchIndex) : undefined;
  return {
    publicId,
    surface,
    language,
    preview,
    storeInBrowser,
    home: links.to(PATHS.home),
    list,
    searchIndex,
    texts,
  };
}
