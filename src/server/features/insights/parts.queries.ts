import type { SiteScope } from '../../platform/access/scope.ts';
import { randomId } from '../../platform/access/secrets.ts';
import type { Database } from '../../platform/database/schema.ts';

export async function selectParts(db: Database, scope: SiteScope): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('gap_parts')
    .select(['hash', 'part'])
    .where('page_id', '=', scope.siteId)
    .execute();
  return new Map(rows.map(({ hash, part }) => [hash, part]));
}

/** Keeps each list of wordings together, and apart from the others. */
export async function upsertParts(
  db: Database,
  scope: SiteScope,
  parts: { hash: string }[][],
): Promise<void> {
  const rows = parts.flatMap((wordings) => {
    const part = randomId();
    return wordings.map(({ hash }) => ({ page_id: scope.siteId, hash, part }));
  });
  await db
    .insertInto('gap_parts')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['page_id', 'hash']).doUpdateSet(({ ref }) => ({ part: ref('excluded.part') })),
    )
    .execute();
}
