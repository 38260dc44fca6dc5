import type { FaqFlag, FaqSource } from '../../../contract/faqs.ts';
import { findQuotes } from '../../engine/stale/quotes.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { findCards, listCardIdsEver, noSuchCard } from '../knowledge/cards.service.ts';
import { isStale } from './faqs.service.ts';

// A worker thread looks for it in this module.
export { findQuotes };

/**
 * Each source with its quote as the card writes it. One whose quote is not in the card is missing from the map.
 * A source from a deleted card is taken on trust.
 */
export async function verifySources(
  deps: Deps,
  scope: SiteScope,
  sources: FaqSource[],
): Promise<Map<FaqSource, FaqSource>> {
  const verified = new Map(sources.map((source) => [source, source]));
  const byCard = new Map(sources.map(({ cardId }): [string, FaqSource[]] => [cardId, []]));
  for (const source of sources) byCard.get(source.cardId)?.push(source);
  for (const [cardId, cited] of byCard) {
    const [card] = await findCards(deps, scope, [cardId]);
    if (!card) continue;
    const given = cited.map((source) => source.quote);
    const quotes = await inWorkerIfLarge(import.meta.url, findQuotes, [card.detail, ...given])(
      card.detail,
      given,
    );
    for (const [index, source] of cited.entries()) {
      const quote = quotes[index];
      if (quote) verified.set(source, { cardId, quote });
      else verified.delete(source);
    }
  }
  return verified;
}

/**
 * Refuses a source whose card the site has never had, or whose quote is not in the card. A stale FAQ's card is known
 * to have moved on, so it just loses that source.
 */
export async function withTrueSources<T extends { sources?: FaqSource[]; flags?: FaqFlag[] }>(
  deps: Deps,
  scope: SiteScope,
  faqs: T[],
): Promise<T[]> {
  const cited = faqs.flatMap((faq) => faq.sources ?? []);
  if (cited.length === 0) return faqs;
  const known = new Set(await listCardIdsEver(deps, scope));
  if (cited.some((source) => !known.has(source.cardId))) throw noSuchCard();
  const verified = await verifySources(deps, scope, cited);
  return faqs.map((faq, index) => {
    if (!faq.sources) return faq;
    const wrong = faq.sources.find((source) => !verified.has(source));
    if (wrong && !isStale(faq)) {
      const entry = faqs.length > 1 ? `Entry ${index + 1}: ` : '';
      throw new AppError(
        'bad_input',
        `${entry}The quote "${wrong.quote.slice(0, 80)}" is not in the card that it names.`,
      );
    }
    return { ...faq, sources: faq.sources.flatMap((source) => verified.get(source) ?? []) };
  });
}
