import type { Selectable, Updateable } from 'kysely';
import type { Paging } from '../../../contract/fields.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Shelf, Tables } from '../../platform/database/schema.ts';

export type CardRow = Selectable<Tables['cards']>;
/** A card's row without its text, which may run to megabytes. */
export type CardHeadRow = Omit<CardRow, 'detail'>;

const HEAD = [
  'page_id',
  'id',
  'shelf',
  'version',
  'position',
  'size',
  'revision',
  'use_in_chat',
  'example',
  'summarizing',
  'updated_at',
  'title',
  'url',
  'description',
  'summary_error',
  'left_out',
  'hash',
] as const;

export function selectCardHeads(
  db: Database,
  scope: SiteScope,
  shelf: Shelf,
  { limit = LIMITS.cardsPerSite * 100, offset = 0 }: Paging = {},
): Promise<CardHeadRow[]> {
  return db
    .selectFrom('cards')
    .select(HEAD)
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', shelf)
    .orderBy('position')
    .limit(limit)
    .offset(offset)
    .execute();
}

export function selectCards(db: Database, scope: SiteScope, shelf: Shelf, ids: string[]): Promise<CardRow[]> {
  return db
    .selectFrom('cards')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', shelf)
    .where('id', 'in', ids)
    .orderBy('position')
    .execute();
}

export async function measureCards(
  db: Database,
  scope: SiteScope,
): Promise<{ live: number; lastPosition: number }> {
  const row = await db
    .selectFrom('cards')
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('shelf', '=', 'live').as('live'),
      fn.max<number | null>('position').as('lastPosition'),
    ])
    .where('page_id', '=', scope.siteId)
    .executeTakeFirstOrThrow();
  return { live: row.live, lastPosition: row.lastPosition ?? 0 };
}

export async function insertCard(
  db: Database,
  scope: SiteScope,
  card: Omit<CardRow, 'page_id'>,
): Promise<void> {
  await db
    .insertInto('cards')
    .values({ ...card, page_id: scope.siteId })
    .execute();
}

export async function updateCards(
  db: Database,
  scope: SiteScope,
  ids: string[],
  change: Updateable<Tables['cards']>,
): Promise<void> {
  await db
    .updateTable('cards')
    .set(change)
    .where('page_id', '=', scope.siteId)
    .where('id', 'in', ids)
    .execute();
}

/** Does nothing if the card's text is no longer the one with this hash, or it has been given a summary since. */
export async function updateSummary(
  db: Database,
  scope: SiteScope,
  card: { id: string; hash: string },
  summary: Pick<CardRow, 'description' | 'summary_error'>,
): Promise<void> {
  await db
    .updateTable('cards')
    .set({ ...summary, summarizing: 0 })
    .where('page_id', '=', scope.siteId)
    .where('id', '=', card.id)
    .where('hash', '=', card.hash)
    .where('summarizing', '=', 1)
    .execute();
}

export async function selectCardIds(db: Database, scope: SiteScope, onlyExample: boolean): Promise<string[]> {
  const rows = await db
    .selectFrom('cards')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .$if(onlyExample, (query) => query.where('example', '=', 1))
    .execute();
  return rows.map((row) => row.id);
}
