import type { Language } from '../../contract/appearance.ts';
import type { KeywordCount } from '../../contract/keywords.ts';
import type { Surface } from '../../contract/publishing.ts';
import type { SiteSettings } from '../../contract/settings.ts';
import { type Links, PATHS, type Place } from '../../contract/site-addresses.ts';
import type { Texts } from '../../contract/texts/texts.ts';
import type { Setup } from '../setup.ts';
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
  texts: Texts;
  surface: Surface;
  preview: boolean;
  /** This page in each of the site's languages, its own first. Empty where it has only one. */
  languages: LanguageLink[];
  /** Set where the site's name is not in the page's language. */
  nameLang?: Language;
  /** The pinned answers. */
  notices: PageLink[];
  /** Whether the logo was drawn for a dark background. */
  lightLogo: boolean;
}

export interface LanguageLink {
  language: Language;
  href: string;
  /** What search engines are told. */
  url?: string;
  /** Invites a visitor, in that language. */
  offer: string;
}

/** A link to another of the site's pages. */
export interface PageLink {
  /** One of `PATHS`. */
  path: string;
  title: string;
  /** A line about it. */
  text?: string;
  /** Set where it is not in the page's language. */
  lang?: Language;
}

/** A section, or a keyword on a site that has none. */
export interface Topic extends PageLink {
  /** Of its answers. */
  count: number;
}

export interface ShownFaq {
  id: number;
  /** The FAQs that were merged into this one, whose links now lead here. */
  formerIds: number[];
  question: string;
  /** Set where it is not in the page's language. */
  lang?: Language;
  /** Of its own page. */
  path: string;
  tags: string[];
  /** The answer, from `presentAnswer`. */
  html: string;
  /** The answer without markup. */
  text: string;
}

/** One part of the list of FAQs, with what leads to the others. */
export interface Listing {
  faqs: ShownFaq[];
  /** Where the list is shown by section: the ids of the FAQs in each, and last, with no title, the rest. */
  groups?: { title: string; lang?: Language; ids: number[] }[];
  /** How many FAQs visitors can reach in all. */
  total: number;
  pills: (KeywordCount & Pick<PageLink, 'title' | 'lang'>)[];
  keyword?: string;
  part: number;
  parts: number;
}

export function setupFor({ publicId, surface, preview, place, links, list, settings, texts }: View): Setup {
  const { language, storeInBrowser, rememberVisitors, chatName, chatGreeting } = settings;
  const chat = {
    ...texts.chat,
    title: chatName ?? texts.chat.title,
    welcome: chatGreeting ?? texts.chat.welcome,
  };
  const mayStore = storeInBrowser && !preview && place.kind === 'server';
  return {
    publicId,
    surface,
    language,
    translated: Boolean(place.folder),
    preview,
    mayStore,
    rememberVisitors,
    base: links.base,
    list,
    searchIndex: place.kind === 'files' ? links.to(PATHS.searchIndex) : undefined,
    texts: { search: texts.search, answer: texts.answer, chat: settings.chatbot ? chat : undefined },
  };
}
