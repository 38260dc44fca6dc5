import type { Selectable } from 'kysely';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type NearMissRow = Omit<Selectable<Tables['near_misses']>, 'page_id'>;

/** The newest first. */
export function selectNearMisses(db: Database, scope: SiteScope): Promise<NearMissRow[]> {
  return db
    .selectFrom('near_misses')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
}

export async function insertNearMiss(db: Database, scope: SiteScope, row: NearMissRow): Promise<void> {
  await db
    .insertInto('near_misses')
    .values({ ...row, page_id: scope.siteId })
    .execute();
}

/** False if there is none. */
export async function deleteNearMiss(db: Database, scope: SiteScope, id: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('near_misses')
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .executeTakeFirst();
  return numDeletedRows > 0;
}
