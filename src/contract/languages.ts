import type { Language } from './appearance.ts';
import type { SiteSettings } from './settings.ts';

type Offer = Pick<SiteSettings, 'language' | 'languages'>;

/** The site's own language first. */
export function offeredLanguages({ language, languages }: Offer): Language[] {
  return [language, ...languages];
}

/** The wanted language if the site offers it, and else its own. A region is ignored: `de-AT` is `de`. */
export function chooseLanguage(offer: Offer, wanted: string | undefined): Language {
  const code = wanted?.toLowerCase().split(/[-_]/)[0];
  return offer.languages.find((language) => language === code) ?? offer.language;
}

const ENGLISH_NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** As the dashboard and its messages call it. */
export function languageName(language: string): string {
  return ENGLISH_NAMES.of(language) ?? language;
}
