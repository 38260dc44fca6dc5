import type { SiteScope } from '../../../platform/access/scope.ts';
import { inBatches } from '../../../platform/time/batches.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { listBinnedFaqs } from '../../faqs/faq-bin.service.ts';
import { findFaqs } from '../../faqs/faqs.service.ts';
import type { ArrivingArticle } from '../arrival.ts';
import type { Origin } from '../imports.queries.ts';
import { originOf } from '../origins.ts';

/** The FAQs that these articles were exported from, or copies of them, by key. Their present wording stands as the origin. */
export async function findKnownFaqs(
  deps: Deps,
  scope: SiteScope,
  exportedFrom: string,
  articles: ArrivingArticle[],
): Promise<Map<string, Origin>> {
  const isSameSite = exportedFrom === scope.siteId;
  const binned = new Set(isSameSite ? (await listBinnedFaqs(deps, scope)).map(({ id }) => id) : []);
  const known = new Map<string, Origin>();
  for await (const batch of inBatches(articles, 50)) {
    const faqs = await findFaqs(
      deps,
      scope,
      batch.flatMap(({ own }) => own?.id ?? []),
    );
    for (const { key, title, own } of batch) {
      const faq = faqs.find(({ id, question }) => id === own?.id && (isSameSite || question === title));
      if (faq) known.set(key, originOf(faq.id, key, faq));
      else if (own?.id && binned.has(own.id)) known.set(key, originOf(own.id, key, { question: title }));
    }
  }
  return known;
}
