import type { Language } from '../../../contract/appearance.ts';
import type { TrialRequest } from '../../../contract/chat.ts';
import { chooseLanguage } from '../../../contract/languages.ts';
import { writtenIn } from '../search/visitor-search.service.ts';
import type { Site } from '../sites/sites.service.ts';

/** A site, with that one of its languages in which a message is answered. */
export interface SpokenSite extends Site {
  language: Language;
}

/** The one asked for, or else the message's. One that is too short to tell goes on in the language before it. */
export function spokenTo(site: Site, { language, message, topic }: TrialRequest): SpokenSite {
  const wanted = language || writtenIn(site, message) || topic?.language;
  return { ...site, language: chooseLanguage(site.settings, wanted) };
}
