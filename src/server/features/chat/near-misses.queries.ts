import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../platform/database/schema.ts';
import type { PageScope } from '../../platform/scope.ts';

export type NearMissRow = Omit<Selectable<Tables['near_misses']>, 'page_id'>;

/** The newest first. */
export function selectNearMisses(db: Database, scope: PageScope): Promise<NearMissRow[]> {
  return db
    .selectFrom('near_misses')
    .selectAll()
    .where('page_id', '=', scope.pageId)
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
}

export async function insertNearMiss(db: Database, scope: PageScope, row: NearMissRow): Promise<void> {
  await db
    .insertInto('near_misses')
    .values({ ...row, page_id: scope.pageId })
    .execute();
}

/** False if there is none. */
export async function deleteNearMiss(db: Database, scope: PageScope, id: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('near_misses')
    .where('page_id', '=', scope.pageId)
    .where('id', '=', id)
    .executeTakeFirst();
  return numDeletedRows > 0;
}
