import type { SiteScope } from '../../../platform/access/scope.ts';
import type { Database, Tables } from '../../../platform/database/schema.ts';

export type SectionRow = Omit<Tables['sections'], 'page_id'>;

export function selectSections(db: Database, scope: SiteScope): Promise<SectionRow[]> {
  return db
    .selectFrom('sections')
    .select(['id', 'parent_id', 'position', 'slug', 'name', 'description'])
    .where('page_id', '=', scope.siteId)
    .orderBy('position')
    .orderBy('id')
    .execute();
}

export async function upsertSection(db: Database, scope: SiteScope, row: SectionRow): Promise<void> {
  await db
    .insertInto('sections')
    .values({ ...row, page_id: scope.siteId })
    .onConflict((conflict) => conflict.columns(['page_id', 'id']).doUpdateSet(row))
    .execute();
}

export async function deleteSectionRow(db: Database, scope: SiteScope, id: string): Promise<void> {
  await db.deleteFrom('sections').where('page_id', '=', scope.siteId).where('id', '=', id).execute();
}
