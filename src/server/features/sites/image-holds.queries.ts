import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

/** The hold on a picture that another site shows. */
const FOR_EVER = Number.MAX_SAFE_INTEGER;

export async function upsertHold(db: Database, scope: SiteScope, id: string, until: number): Promise<void> {
  await db
    .insertInto('image_holds')
    .values({ page_id: scope.siteId, image_id: id, held_until: until })
    .onConflict((conflict) =>
      conflict
        .columns(['page_id', 'image_id'])
        .doUpdateSet({ held_until: until })
        .where('image_holds.held_until', '<', until),
    )
    .execute();
}

export async function deleteHolds(db: Database, scope: SiteScope, ids: string[]): Promise<void> {
  await db
    .deleteFrom('image_holds')
    .where('page_id', '=', scope.siteId)
    .where('image_id', 'in', ids)
    .where('held_until', '<', FOR_EVER)
    .execute();
}

/** Gives the ids of the sites that had any. */
export async function deleteEndedHolds(db: Database): Promise<string[]> {
  const rows = await db
    .deleteFrom('image_holds')
    .where('held_until', '<', Date.now())
    .returning('page_id')
    .execute();
  return rows.map((row) => row.page_id);
}

export async function selectUnheldImageIds(db: Database, scope: SiteScope): Promise<string[]> {
  const held = db.selectFrom('image_holds').select('image_id').where('page_id', '=', scope.siteId);
  const rows = await db
    .selectFrom('images')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .where('id', 'not in', held)
    .execute();
  return rows.map((row) => row.id);
}

export function selectSitesWithImages(db: Database): Promise<{ id: string; version: number }[]> {
  return db
    .selectFrom('pages')
    .select(['id', 'version'])
    .where('id', 'in', db.selectFrom('images').select('page_id'))
    .execute();
}
