import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

/** A passage that a writer has read, or a question or quote that it has made a draft of. */
export type Drafted = Omit<Tables['drafted'], 'page_id'>;

export function selectDrafted(db: Database, scope: SiteScope): Promise<Drafted[]> {
  return db
    .selectFrom('drafted')
    .select(['card_id', 'kind', 'key', 'text'])
    .where('page_id', '=', scope.siteId)
    .execute();
}

/** False if it was recorded before. */
export async function insertDrafted(db: Database, scope: SiteScope, drafted: Drafted): Promise<boolean> {
  const inserted = await db
    .insertInto('drafted')
    .values({ ...drafted, page_id: scope.siteId })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key')
    .executeTakeFirst();
  return inserted !== undefined;
}

export async function deleteDrafted(db: Database, scope: SiteScope, cardIds: string[]): Promise<void> {
  await db
    .deleteFrom('drafted')
    .where('page_id', '=', scope.siteId)
    .where('card_id', 'in', cardIds)
    .execute();
}
