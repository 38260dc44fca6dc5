import { folderOf, type Place } from '../../../contract/site-addresses.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Site } from '../sites/sites.service.ts';
import type { Headers } from './headers.ts';
import type { Outline } from './outline.ts';

/** One version of a site, as it is read in one place and one language. Every document is made from this. */
export interface Publication {
  deps: Deps;
  /** With the language that it is read in as its own, and its texts in that. The outline has it as it is stored. */
  site: Site;
  outline: Outline;
  place: Place;
}

export function toPublication(deps: Deps, outline: Outline, place: Place): Publication {
  const { site, language } = outline.edition;
  return {
    deps,
    outline,
    site: { ...site, settings: { ...outline.texts.settings, language } },
    place: { ...place, folder: folderOf(language, site.settings.language) },
  };
}

/** Something that is the same for every visitor. */
export interface Content {
  headers: Headers;
  render(): Promise<string>;
  /** All that it is made from. While this stays the same, a change to the site needs no new rendering. */
  inputs?(): unknown;
  /** For what changes without a change to the site: how long a rendering may be used. */
  keepMs?: number;
}

export interface SiteDocument extends Content {
  /** One of `PATHS`. */
  path: string;
  /** When it last changed. Only the pages that search engines should list have it. */
  changedAt?: number;
}
