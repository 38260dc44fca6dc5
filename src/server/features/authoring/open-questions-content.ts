import type { Faq } from '../../../contract/faqs.ts';
import { LANGUAGES, type Language } from '../../engine/languages/language.ts';
import { detectLanguage } from '../../engine/text/detect-language.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { type CardHead, listCardHeads } from '../knowledge/cards.service.ts';
import { getSite, type Site } from '../sites/sites.service.ts';

const SAMPLES = 8;

/** What a site holds so far. */
export interface Content {
  site: Site;
  faqs: Faq[];
  cards: CardHead[];
  /** A few texts that tell what the business does. */
  samples: string[];
  /** Undefined where the catalogue lacks the site's language. */
  language: Language | undefined;
}

export async function readContent(deps: Deps, scope: SiteScope): Promise<Content> {
  const site = await getSite(deps, scope);
  const faqs = await listFaqs(deps, scope);
  const cards = await listCardHeads(deps, scope);
  const samples = [
    ...cards.slice(0, SAMPLES).map(({ title, description }) => `${title}\n${description}`),
    ...faqs.slice(0, SAMPLES).map(({ question }) => question),
  ];
  const chosen = site.settings.language;
  // Every site starts as English, so that setting alone says little.
  const written = chosen === 'en' ? detectLanguage(samples.join('\n')) : undefined;
  return { site, faqs, cards, samples, language: written ?? LANGUAGES.find((code) => code === chosen) };
}
