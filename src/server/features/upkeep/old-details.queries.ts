import type { Detail } from '../../engine/stale/corrections.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { bit, type Database } from '../../platform/database/schema.ts';

export async function isDetailsCard(db: Database, scope: SiteScope, cardId: string): Promise<boolean> {
  const row = await db
    .selectFrom('card_sources')
    .select('card_id')
    .where((eb) => eb.and({ page_id: scope.siteId, card_id: cardId }))
    .where('gathered_from', 'is not', null)
    .executeTakeFirst();
  return row !== undefined;
}

/** Those of the cards that are not in the bin. */
export async function selectOldDetails(
  db: Database,
  scope: SiteScope,
): Promise<(Detail & { cardId: string; dismissed: boolean })[]> {
  const rows = await db
    .selectFrom('old_details')
    .innerJoin('cards', (join) =>
      join.onRef('cards.page_id', '=', 'old_details.page_id').onRef('cards.id', '=', 'card_id'),
    )
    .select(['card_id', 'kind', 'text', 'dismissed'])
    .where('old_details.page_id', '=', scope.siteId)
    .where('shelf', '=', 'live')
    .orderBy('text')
    .execute();
  return rows.map(({ card_id, kind, text, dismissed }) => ({
    cardId: card_id,
    kind: kind as Detail['kind'],
    text,
    dismissed: dismissed === 1,
  }));
}

export async function insertOldDetail(
  db: Database,
  scope: SiteScope,
  cardId: string,
  detail: Detail,
): Promise<void> {
  await db
    .insertInto('old_details')
    .values({ page_id: scope.siteId, card_id: cardId, ...detail, dismissed: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteOldDetail(
  db: Database,
  scope: SiteScope,
  cardId: string,
  text: string,
): Promise<void> {
  await db
    .deleteFrom('old_details')
    .where((eb) => eb.and({ page_id: scope.siteId, card_id: cardId, text }))
    .execute();
}

export async function updateDismissed(
  db: Database,
  scope: SiteScope,
  text: string,
  dismissed: boolean,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('old_details')
    .set({ dismissed: bit(dismissed) })
    .where((eb) => eb.and({ page_id: scope.siteId, text }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** They quote their card, so they must not outlast one that was deleted for good. */
export async function deletePurgedDetails(db: Database): Promise<void> {
  await db
    .deleteFrom('old_details')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('cards')
          .select('cards.id')
          .whereRef('cards.page_id', '=', 'old_details.page_id')
          .whereRef('cards.id', '=', 'old_details.card_id')
          .where('cards.shelf', '=', 'purged'),
      ),
    )
    .execute();
}
