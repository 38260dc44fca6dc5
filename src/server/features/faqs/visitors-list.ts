import type { Language } from '../../../contract/appearance.ts';
import type { PublicFaq } from '../../../contract/faqs.ts';
import type { Paging } from '../../../contract/fields.ts';
import { chooseLanguage } from '../../../contract/languages.ts';
import { folderOf } from '../../../contract/site-addresses.ts';
import { gatherJsonList } from '../../platform/http/json-list.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Site } from '../sites/sites.service.ts';
import { createVersionCache } from '../sites/version-cache.service.ts';
import { streamVisibleFaqs } from './faqs.service.ts';
import { inLanguage } from './in-language.service.ts';
import { loadFaqLinks } from './links.service.ts';

/** The published FAQs: as ready JSON, or batch by batch where they are too much to hold. */
export type VisitorsList = (
  site: Site,
  range: Paging,
  wanted?: string,
) => Promise<Buffer | AsyncIterable<PublicFaq[]>>;

/** One list may take half of it: 10,000 FAQs of about 200 words. */
const CACHE_BYTES = 32 * 1024 * 1024;

async function* read(deps: Deps, site: Site, range: Paging, language: Language): AsyncIterable<PublicFaq[]> {
  const folder = folderOf(language, site.settings.language);
  for await (const originals of await streamVisibleFaqs(deps, site.scope, range)) {
    const faqs = await inLanguage(deps, site, language, originals);
    const link = await loadFaqLinks(
      deps,
      site.scope,
      faqs.map(({ answer }) => answer),
      folder,
    );
    yield faqs.map(({ pinned, ...faq }) => ({ ...faq, answer: link(faq.answer) }));
  }
}

export function createVisitorsList(deps: Deps): VisitorsList {
  const lists = createVersionCache<Buffer | null>(CACHE_BYTES, (json) => json?.length ?? 0);
  return async (site, range, wanted) => {
    const language = chooseLanguage(site.settings, wanted);
    const json = await lists.get(site, JSON.stringify([language, range]), () =>
      gatherJsonList(read(deps, site, range, language), CACHE_BYTES / 2),
    );
    return json ?? read(deps, site, range, language);
  };
}
