import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type FormerSlug = Omit<Tables['former_slugs'], 'page_id'>;
type Kind = FormerSlug['kind'];

/** Each slug with the id that it leads to: those among `slugs`, or all. */
export async function selectFormerSlugs(
  db: Database,
  scope: SiteScope,
  kind: Kind,
  slugs?: string[],
): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('former_slugs')
    .select(['slug', 'target'])
    .where('page_id', '=', scope.siteId)
    .where('kind', '=', kind)
    .$if(slugs !== undefined, (query) => query.where('slug', 'in', slugs ?? []))
    .execute();
  return new Map(rows.map(({ slug, target }) => [slug, target]));
}

export async function countFormerSlugs(db: Database, scope: SiteScope): Promise<number> {
  const { count } = await db
    .selectFrom('former_slugs')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('page_id', '=', scope.siteId)
    .executeTakeFirstOrThrow();
  return count;
}

export async function insertFormerSlug(db: Database, scope: SiteScope, row: FormerSlug): Promise<void> {
  await db
    .insertInto('former_slugs')
    .values({ ...row, page_id: scope.siteId })
    .execute();
}

export async function deleteFormerSlugs(
  db: Database,
  scope: SiteScope,
  kind: Kind,
  by: 'slug' | 'target',
  values: string[],
): Promise<void> {
  if (values.length === 0) return;
  await db
    .deleteFrom('former_slugs')
    .where('page_id', '=', scope.siteId)
    .where('kind', '=', kind)
    .where(by, 'in', values)
    .execute();
}
