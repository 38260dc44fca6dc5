import type { Language } from '../../../contract/appearance.ts';
import type { PublicFaq } from '../../../contract/faqs.ts';
import { answerIn, folderOf } from '../../../contract/site-addresses.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Site } from '../sites/sites.service.ts';
import { translateFaqs } from '../translations/shown.service.ts';

/** The FAQs as visitors get them in one of the site's languages, at that language's addresses. */
export async function inLanguage<Faq extends Pick<PublicFaq, 'id' | 'question' | 'url'> & { answer: string }>(
  deps: Deps,
  site: Site,
  language: Language,
  faqs: Faq[],
): Promise<(Faq & { language?: Language })[]> {
  if (site.settings.languages.length === 0) return faqs;
  const folder = folderOf(language, site.settings.language);
  return (await translateFaqs(deps, site, language, faqs)).map((faq) => ({
    ...faq,
    url: answerIn(faq.url, folder),
  }));
}
