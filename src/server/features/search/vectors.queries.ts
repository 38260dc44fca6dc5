import type { StoredVector, VectorKey } from '../../engine/ranking/site-index.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

/** Vectors of other models are left out. They are replaced as their texts are embedded again. */
export async function selectVectors(
  db: Database,
  scope: SiteScope,
  model: string,
  items: string[],
): Promise<StoredVector[]> {
  const rows = await db
    .selectFrom('vectors')
    .select(['item', 'hash', 'bytes'])
    .where('page_id', '=', scope.siteId)
    .where('item', 'in', items)
    .where('model', '=', model)
    .execute();
  return rows.map((row) => ({ ...row, bytes: new Int8Array(row.bytes) }));
}

export async function upsertVectors(
  db: Database,
  scope: SiteScope,
  model: string,
  vectors: StoredVector[],
): Promise<void> {
  await db
    .insertInto('vectors')
    .values(
      vectors.map((vector) => ({
        ...vector,
        page_id: scope.siteId,
        model,
        bytes: Buffer.from(vector.bytes),
      })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['page_id', 'item', 'hash'])
        .doUpdateSet(({ ref }) => ({ model, bytes: ref('excluded.bytes') })),
    )
    .execute();
}

export async function deleteVectors(db: Database, scope: SiteScope, keys: VectorKey[]): Promise<void> {
  await db
    .deleteFrom('vectors')
    .where('page_id', '=', scope.siteId)
    .where(({ or, and }) => or(keys.map(({ item, hash }) => and({ item, hash }))))
    .execute();
}
