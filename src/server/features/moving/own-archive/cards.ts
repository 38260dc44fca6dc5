import type { SiteScope } from '../../../platform/access/scope.ts';
import { sha256 } from '../../../platform/access/secrets.ts';
import { inBatches } from '../../../platform/time/batches.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { binCards, purgeCards } from '../../knowledge/card-bin.service.ts';
import { CARDS_AT_ONCE, listCardHeads } from '../../knowledge/cards.service.ts';
import { type PreparedCard, storeCards } from '../../knowledge/save-cards.service.ts';

export interface AddedCards {
  /** The id here, by the id in the archive. */
  ids: Map<string, string>;
  addedIds: string[];
  notes: string[];
}

/** A card that the site has already is left as it is. */
export async function addCards(deps: Deps, scope: SiteScope, cards: PreparedCard[]): Promise<AddedCards> {
  const heads = await listCardHeads(deps, scope);
  const result: AddedCards = { ids: new Map(), addedIds: [], notes: [] };
  for await (const batch of inBatches(cards, CARDS_AT_ONCE)) {
    for (const card of batch) {
      const hash = sha256(card.detail ?? '');
      const known =
        heads.find((head) => head.hash === hash) ??
        heads.find(({ id, title }) => id === card.id || title === card.title);
      if (known && known.hash !== hash)
        result.notes.push(`The card “${known.title}” says something else here, and was left as it is.`);
      const [{ id } = { id: '' }] = known ? [known] : await storeCards(deps, scope, [{ ...card, id: null }]);
      if (card.id) result.ids.set(card.id, id);
      if (known) continue;
      // Only beside an unchanged text does a summary count as given.
      await storeCards(deps, scope, [{ ...card, id }]);
      result.addedIds.push(id);
    }
  }
  return result;
}

/** One that was edited since stays in the bin. */
export async function removeCards(
  deps: Deps,
  scope: SiteScope,
  ids: string[],
  importedAt: number,
): Promise<void> {
  const cards = (await listCardHeads(deps, scope)).filter(({ id }) => ids.includes(id));
  await binCards(
    deps,
    scope,
    cards.map(({ id }) => id),
  );
  await purgeCards(
    deps,
    scope,
    cards.filter(({ updatedAt }) => updatedAt <= importedAt).map(({ id }) => id),
  );
}
