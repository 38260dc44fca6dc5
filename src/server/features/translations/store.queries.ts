import type { Language } from '../../../contract/appearance.ts';
import type { TextName } from '../../../contract/translations.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type RevisionRow = Omit<Tables['translation_revisions'], 'page_id'>;

export async function upsertTranslation(
  db: Database,
  scope: SiteScope,
  row: Omit<Tables['translations'], 'page_id'>,
): Promise<void> {
  await db
    .insertInto('translations')
    .values({ ...row, page_id: scope.siteId })
    .onConflict((conflict) => conflict.columns(['page_id', 'kind', 'subject', 'language']).doUpdateSet(row))
    .execute();
}

/** Also drops the versions that have become too old to keep. */
export async function insertRevision(
  db: Database,
  scope: SiteScope,
  row: RevisionRow,
  kept: number,
): Promise<void> {
  await db
    .insertInto('translation_revisions')
    .values({ ...row, page_id: scope.siteId })
    .execute();
  if (row.revision <= kept) return;
  await db
    .deleteFrom('translation_revisions')
    .where('page_id', '=', scope.siteId)
    .where('kind', '=', row.kind)
    .where('subject', '=', row.subject)
    .where('language', '=', row.language)
    .where('revision', '<=', row.revision - kept)
    .execute();
}

/** The latest first. */
export function selectRevisions(
  db: Database,
  scope: SiteScope,
  { kind, key }: TextName,
  language: Language,
): Promise<RevisionRow[]> {
  return db
    .selectFrom('translation_revisions')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('kind', '=', kind)
    .where('subject', '=', key)
    .where('language', '=', language)
    .orderBy('revision', 'desc')
    .execute();
}
