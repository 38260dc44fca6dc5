import type { FaqFlag, FaqSource } from '../../../contract/faqs.ts';
import { findQuotes } from '../../engine/stale/quotes.ts';
import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import type { PageScope } from '../../platform/scope.ts';
import { findCards } from '../knowledge/cards.service.ts';
import { inWorkerIfLarge } from '../knowledge/large-text.service.ts';

// A worker thread looks for it in this module.
export { findQuotes };

/**
 * Each source with its quote as the card writes it. One whose quote is not in the card is missing from the map.
 * A source from a deleted card is taken on trust.
 */
export async function verifySources(
  deps: Deps,
  scope: PageScope,
  sources: FaqSource[],
): Promise<Map<FaqSource, FaqSource>> {
  const verified = new Map(sources.map((source) => [source, source]));
  for (const cardId of new Set(sources.map((source) => source.cardId))) {
    const [card] = await findCards(deps, scope, [cardId]);
    if (!card) continue;
    const cited = sources.filter((source) => source.cardId === cardId);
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

/** Refuses a quote that is not in its card. A stale FAQ's card is known to have moved on, so it just loses that source. */
export async function withTrueQuotes<T extends { sources?: FaqSource[]; flags?: FaqFlag[] }>(
  deps: Deps,
  scope: PageScope,
  faqs: T[],
): Promise<T[]> {
  const verified = await verifySources(
    deps,
    scope,
    faqs.flatMap((faq) => faq.sources ?? []),
  );
  return faqs.map((faq, index) => {
    if (!faq.sources) return faq;
    const wrong = faq.sources.find((source) => !verified.has(source));
    if (wrong && !faq.flags?.some(({ kind }) => kind === 'stale')) {
      const entry = faqs.length > 1 ? `Entry ${index + 1}: ` : '';
      throw new AppError(
        'bad_input',
        `${entry}The quote "${wrong.quote.slice(0, 80)}" is not in the card that it names.`,
      );
    }
    return { ...faq, sources: faq.sources.flatMap((source) => verified.get(source) ?? []) };
  });
}
