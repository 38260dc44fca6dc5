import type { Faq } from '../../../contract/faqs.ts';
import { LANGUAGES, type Language } from '../../engine/languages/language.ts';
import { detectLanguage } from '../../engine/text/detect-language.ts';
import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { type CardHead, listCardHeads } from '../knowledge/cards.service.ts';
import { getPage, type Page } from '../pages/pages.service.ts';

const SAMPLES = 8;

/** What a page holds so far. */
export interface Content {
  page: Page;
  faqs: Faq[];
  cards: CardHead[];
  /** A few texts that tell what the business does. */
  samples: string[];
  /** Undefined where the catalogue lacks the page's language. */
  language: Language | undefined;
}

export async function readContent(deps: Deps, scope: PageScope): Promise<Content> {
  const page = await getPage(deps, scope);
  const faqs = await listFaqs(deps, scope);
  const cards = await listCardHeads(deps, scope);
  const samples = [
    ...cards.slice(0, SAMPLES).map(({ title, description }) => `${title}\n${description}`),
    ...faqs.slice(0, SAMPLES).map(({ question }) => question),
  ];
  const chosen = page.settings.language;
  // Every page starts as English, so that setting alone says little.
  const written = chosen === 'en' ? detectLanguage(samples.join('\n')) : undefined;
  return { page, faqs, cards, samples, language: written ?? LANGUAGES.find((code) => code === chosen) };
}
