import type { Insertable } from 'kysely';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export interface StoredImage {
  type: string;
  bytes: Buffer;
}

export async function insertImage(
  db: Database,
  scope: SiteScope,
  image: Omit<Insertable<Tables['images']>, 'page_id'>,
): Promise<void> {
  await db
    .insertInto('images')
    .values({ ...image, page_id: scope.siteId })
    .execute();
}

export async function selectImageId(
  db: Database,
  scope: SiteScope,
  column: 'id' | 'hash',
  value: string,
): Promise<string | undefined> {
  const row = await db
    .selectFrom('images')
    .select('id')
    .where('page_id', '=', scope.siteId)
    .where(column, '=', value)
    .executeTakeFirst();
  return row?.id;
}

export async function sumImageBytes(db: Database, scope: SiteScope): Promise<number> {
  const { total } = await db
    .selectFrom('images')
    .select((eb) => eb.fn.sum<number | null>('size').as('total'))
    .where('page_id', '=', scope.siteId)
    .executeTakeFirstOrThrow();
  return total ?? 0;
}

export async function selectImageSiteId(db: Database, id: string): Promise<string | undefined> {
  const row = await db.selectFrom('images').select('page_id').where('id', '=', id).executeTakeFirst();
  return row?.page_id;
}

/** Without a scope: whoever knows an image's random id, and may see its site, may see it. */
export function selectImage(db: Database, id: string): Promise<StoredImage | undefined> {
  return db.selectFrom('images').select(['type', 'bytes']).where('id', '=', id).executeTakeFirst();
}

export async function deleteImage(db: Database, scope: SiteScope, id: string): Promise<void> {
  await db.deleteFrom('images').where('page_id', '=', scope.siteId).where('id', '=', id).execute();
}
