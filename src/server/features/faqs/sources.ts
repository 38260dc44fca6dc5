import type { FaqSource } from '../../../contract/faqs.ts';
import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import { listCardIdsEver, noSuchCard } from '../knowledge/cards.service.ts';

/** A source must name a card of this page. A deleted one will do: the FAQ did come from it. */
export async function refuseForeignSources(
  deps: Deps,
  scope: PageScope,
  faqs: { sources?: FaqSource[] }[],
): Promise<void> {
  const cited = faqs.flatMap((faq) => faq.sources ?? []);
  if (cited.length === 0) return;
  const known = new Set(await listCardIdsEver(deps, scope));
  if (cited.some((source) => !known.has(source.cardId))) throw noSuchCard();
}
