import type { Language } from '../../../contract/appearance.ts';
import type { TextKind } from '../../../contract/translations.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type TranslationRow = Omit<Tables['translations'], 'page_id'>;

export function selectTranslations(
  db: Database,
  scope: SiteScope,
  kind: TextKind,
  subjects: string[],
  languages: Language[],
): Promise<TranslationRow[]> {
  return db
    .selectFrom('translations')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('kind', '=', kind)
    .where('subject', 'in', subjects)
    .where('language', 'in', languages)
    .orderBy('language')
    .execute();
}

export async function selectPublishedSubjects(
  db: Database,
  scope: SiteScope,
  kind: TextKind,
  language: Language,
): Promise<string[]> {
  const rows = await db
    .selectFrom('translations')
    .select('subject')
    .where('page_id', '=', scope.siteId)
    .where('kind', '=', kind)
    .where('language', '=', language)
    .where('status', '=', 'published')
    .execute();
  return rows.map((row) => row.subject);
}

/** With their history. Gives the bytes that were freed. */
export async function deleteTranslations(
  db: Database,
  scope: SiteScope,
  kind: TextKind,
  subjects: string[],
  language?: Language,
): Promise<number> {
  const from = (table: 'translations' | 'translation_revisions') =>
    db
      .deleteFrom(table)
      .where('page_id', '=', scope.siteId)
      .where('kind', '=', kind)
      .where('subject', 'in', subjects)
      .$if(language !== undefined, (query) => query.where('language', '=', language as Language));
  await from('translation_revisions').execute();
  const rows = await from('translations').returning('size').execute();
  return rows.reduce((sum, row) => sum + row.size, 0);
}
