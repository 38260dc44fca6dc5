import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { binFaqs } from '../faqs/faq-bin.service.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { binCards } from '../knowledge/card-bin.service.ts';
import { listCardHeads, listExampleCardIds } from '../knowledge/cards.service.ts';
import { prepareCards, storeCards } from '../knowledge/save-cards.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import { deleteDrafted } from './drafted.queries.ts';
import { EXAMPLE_CARDS } from './example-cards.ts';

export async function loadExample(deps: Deps, scope: SiteScope): Promise<void> {
  const cards = await prepareCards(
    deps,
    scope,
    EXAMPLE_CARDS.map((card) => ({ ...card, example: true })),
  );
  await changeSite(deps, scope, async (deps) => {
    if (!(await listCardHeads(deps, scope)).some((card) => card.example))
      await storeCards(deps, scope, cards);
  });
}

/** Moves the example's cards, and the FAQs that came from nothing else, to the bin. */
export function removeExample(deps: Deps, scope: SiteScope): Promise<void> {
  return changeSite(deps, scope, async (deps) => {
    const cardIds = await listExampleCardIds(deps, scope);
    if (cardIds.length === 0) return;
    const faqs = (await listFaqs(deps, scope)).filter(
      ({ sources }) => sources.length > 0 && sources.every((source) => cardIds.includes(source.cardId)),
    );
    await binFaqs(
      deps,
      scope,
      faqs.map((faq) => faq.id),
    );
    const live = (await listCardHeads(deps, scope)).filter((card) => card.example);
    await binCards(
      deps,
      scope,
      live.map((card) => card.id),
    );
    // The owner's own cards may well raise the same questions.
    await deleteDrafted(deps.db, scope, cardIds);
  });
}
