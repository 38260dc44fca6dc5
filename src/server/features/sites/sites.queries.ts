import type { Selectable } from 'kysely';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type SiteRow = Selectable<Tables['pages']>;

/** Does nothing if the site exists. */
export async function insertSite(db: Database, id: string, settings: string): Promise<void> {
  const now = Date.now();
  await db
    .insertInto('pages')
    .values({ id, settings, created_at: now, updated_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function selectSite(db: Database, id: string): Promise<SiteRow | undefined> {
  return db.selectFrom('pages').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function selectDomain(db: Database, scope: SiteScope): Promise<string | null> {
  const row = await db.selectFrom('pages').select('domain').where('id', '=', scope.siteId).executeTakeFirst();
  return row?.domain ?? null;
}

export async function selectSiteIds(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('pages').select('id').orderBy('created_at').execute();
  return rows.map(({ id }) => id);
}

export async function raiseVersion(db: Database, scope: SiteScope): Promise<number | undefined> {
  const row = await db
    .updateTable('pages')
    .set((eb) => ({ version: eb('version', '+', 1), updated_at: Date.now() }))
    .where('id', '=', scope.siteId)
    .returning('version')
    .executeTakeFirst();
  return row?.version;
}

/** Gives the new total. */
export async function addTextBytes(db: Database, scope: SiteScope, bytes: number): Promise<number> {
  const row = await db
    .updateTable('pages')
    .set((eb) => ({ text_bytes: eb('text_bytes', '+', bytes) }))
    .where('id', '=', scope.siteId)
    .returning('text_bytes')
    .executeTakeFirstOrThrow();
  return row.text_bytes;
}

export async function updateSettingsJson(db: Database, scope: SiteScope, settings: string): Promise<void> {
  await db.updateTable('pages').set({ settings }).where('id', '=', scope.siteId).execute();
}

/** Locks the site's row until the transaction ends. False if it is gone. */
export async function holdSiteRow(db: Database, scope: SiteScope): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('pages')
    .set((eb) => ({ version: eb.ref('version') }))
    .where('id', '=', scope.siteId)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function deleteSiteRow(db: Database, scope: SiteScope): Promise<void> {
  await db.deleteFrom('pages').where('id', '=', scope.siteId).execute();
}
