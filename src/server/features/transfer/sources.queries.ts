import type { SelectQueryBuilder } from 'kysely';
import type { CardSource } from '../../../contract/transfer.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type SourceRow = Omit<Tables['card_sources'], 'page_id'>;

function withCards(db: Database): SelectQueryBuilder<Tables, 'card_sources' | 'cards', object> {
  return db
    .selectFrom('card_sources')
    .innerJoin('cards', (join) =>
      join.onRef('cards.page_id', '=', 'card_sources.page_id').onRef('cards.id', '=', 'card_sources.card_id'),
    )
    .where('cards.shelf', '=', 'live')
    .where('cards.url', 'is not', null);
}

export function selectSource(db: Database, scope: SiteScope, cardId: string): Promise<SourceRow | undefined> {
  return db
    .selectFrom('card_sources')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('card_id', '=', cardId)
    .executeTakeFirst();
}

export async function selectSources(db: Database, scope: SiteScope): Promise<CardSource[]> {
  const rows = await withCards(db)
    .select(['card_id', 'weekly', 'read_at', 'error'])
    .select((column) => [
      column('card_sources.url', '=', column.ref('cards.url')).as('sameUrl'),
      column('pending', 'is not', null).as('hasPending'),
      column('earlier', 'is not', null).as('hasEarlier'),
      column('gathered_from', 'is not', null).as('isGathered'),
    ])
    .where('card_sources.page_id', '=', scope.siteId)
    .execute();
  return rows.map((row) => ({
    cardId: row.card_id,
    weekly: row.weekly === 1,
    readAt: row.sameUrl ? row.read_at : null,
    error: row.sameUrl ? row.error : null,
    hasPending: Boolean(row.sameUrl && row.hasPending),
    hasEarlier: Boolean(row.hasEarlier),
    isDetails: Boolean(row.sameUrl && row.isGathered),
  }));
}

/** The cards of a business's details. One whose address the owner has changed is an ordinary card. */
export async function selectGathered(
  db: Database,
  scope: SiteScope,
): Promise<{ id: string; url: string; urls: string[] }[]> {
  const rows = await withCards(db)
    .select(['card_id', 'card_sources.url', 'gathered_from'])
    .where('card_sources.page_id', '=', scope.siteId)
    .where('gathered_from', 'is not', null)
    .whereRef('card_sources.url', '=', 'cards.url')
    .execute();
  return rows.map((row) => ({ id: row.card_id, url: row.url, urls: JSON.parse(row.gathered_from ?? '[]') }));
}

export async function upsertSource(db: Database, scope: SiteScope, row: SourceRow): Promise<void> {
  await db
    .insertInto('card_sources')
    .values({ ...row, page_id: scope.siteId })
    .onConflict((conflict) => conflict.columns(['page_id', 'card_id']).doUpdateSet(row))
    .execute();
}

/** A card that has got its address in the form has no source yet, and is first read a week after it was saved. */
function due(db: Database, before: number): SelectQueryBuilder<Tables, 'cards', object> {
  return db
    .selectFrom('cards')
    .where('shelf', '=', 'live')
    .where('url', 'is not', null)
    .where(({ and, eb, exists, not, or, selectFrom }) => {
      const source = selectFrom('card_sources')
        .select('card_id')
        .whereRef('card_sources.page_id', '=', 'cards.page_id')
        .whereRef('card_sources.card_id', '=', 'cards.id');
      return or([
        exists(source.where('weekly', '=', 1).where('tried_at', '<', before)),
        and([not(exists(source)), eb('updated_at', '<', before)]),
      ]);
    });
}

export async function selectDueSiteIds(db: Database, triedBefore: number): Promise<string[]> {
  const rows = await due(db, triedBefore).select('page_id').distinct().execute();
  return rows.map((row) => row.page_id);
}

export async function selectDueCardIds(
  db: Database,
  scope: SiteScope,
  triedBefore: number,
): Promise<string[]> {
  const rows = await due(db, triedBefore).select('id').where('page_id', '=', scope.siteId).execute();
  return rows.map((row) => row.id);
}

export interface UnfollowedPage {
  /** The card's. */
  title: string;
  /** Why the page could not be read. Without one, its new text waits for the owner's choice. */
  error: string | null;
}

export function selectUnfollowed(db: Database, scope: SiteScope): Promise<UnfollowedPage[]> {
  return withCards(db)
    .select(['title', 'error'])
    .where('card_sources.page_id', '=', scope.siteId)
    .where('weekly', '=', 1)
    .whereRef('card_sources.url', '=', 'cards.url')
    .where(({ eb, or }) => or([eb('pending', 'is not', null), eb('error', 'is not', null)]))
    .orderBy('position')
    .execute();
}

/** A card deleted for good keeps its row, so nothing cascades. */
export async function deletePurgedSources(db: Database): Promise<void> {
  await db
    .deleteFrom('card_sources')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('cards')
          .select('id')
          .whereRef('cards.page_id', '=', 'card_sources.page_id')
          .whereRef('cards.id', '=', 'card_sources.card_id')
          .where('shelf', '=', 'purged'),
      ),
    )
    .execute();
}
