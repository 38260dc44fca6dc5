import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

/** Where a change is already waiting, its older text stays. */
export async function insertChange(
  db: Database,
  scope: SiteScope,
  cardId: string,
  detail: string,
): Promise<void> {
  await db
    .insertInto('card_changes')
    .values({ page_id: scope.siteId, card_id: cardId, detail })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function selectChangedCardIds(db: Database, scope: SiteScope): Promise<string[]> {
  const rows = await db
    .selectFrom('card_changes')
    .select('card_id')
    .where('page_id', '=', scope.siteId)
    .execute();
  return rows.map((row) => row.card_id);
}

export function selectChange(
  db: Database,
  scope: SiteScope,
  cardId: string,
): Promise<{ title: string; shelf: string; before: string; detail: string } | undefined> {
  return db
    .selectFrom('card_changes')
    .innerJoin('cards', (join) =>
      join.onRef('cards.page_id', '=', 'card_changes.page_id').onRef('cards.id', '=', 'card_changes.card_id'),
    )
    .select(['cards.title', 'cards.shelf', 'card_changes.detail as before', 'cards.detail'])
    .where('card_changes.page_id', '=', scope.siteId)
    .where('card_changes.card_id', '=', cardId)
    .executeTakeFirst();
}

export async function deleteChange(db: Database, scope: SiteScope, cardId: string): Promise<void> {
  await db
    .deleteFrom('card_changes')
    .where('page_id', '=', scope.siteId)
    .where('card_id', '=', cardId)
    .execute();
}
