import type { SiteScope } from '../../../platform/access/scope.ts';
import type { Database } from '../../../platform/database/schema.ts';

export async function insertPart(
  db: Database,
  scope: SiteScope,
  importId: string,
  part: number,
  bytes: Buffer,
): Promise<void> {
  await db
    .insertInto('archive_parts')
    .values({ page_id: scope.siteId, import_id: importId, part, created_at: Date.now(), bytes })
    .execute();
}

export async function selectPart(
  db: Database,
  scope: SiteScope,
  importId: string,
  part: number,
): Promise<Buffer | undefined> {
  const row = await db
    .selectFrom('archive_parts')
    .select('bytes')
    .where((eb) => eb.and({ page_id: scope.siteId, import_id: importId, part }))
    .executeTakeFirst();
  return row?.bytes;
}

/** Only the last, because deleting a whole archive at once would stall SQLite. False if there was none. */
export async function deleteLastPart(db: Database, scope: SiteScope, importId: string): Promise<boolean> {
  const archive = { page_id: scope.siteId, import_id: importId };
  const last = db
    .selectFrom('archive_parts')
    .select(({ fn }) => fn.max('part').as('part'))
    .where((eb) => eb.and(archive));
  const { numDeletedRows } = await db
    .deleteFrom('archive_parts')
    .where((eb) => eb.and(archive))
    .where('part', '=', last)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** Across all sites. */
export function selectArchivesBefore(
  db: Database,
  time: number,
): Promise<{ page_id: string; import_id: string }[]> {
  return db
    .selectFrom('archive_parts')
    .select(['page_id', 'import_id'])
    .where('part', '=', 0)
    .where('created_at', '<', time)
    .execute();
}
