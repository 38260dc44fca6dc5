import type { Language } from '../../../contract/appearance.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

/** The live FAQs with a translation that is outdated or has a proposal. */
export async function selectUnsettledFaqIds(
  db: Database,
  scope: SiteScope,
  languages: Language[],
): Promise<number[]> {
  const rows = await db
    .selectFrom('faqs')
    .innerJoin('translations as t', (join) =>
      join
        .onRef('t.page_id', '=', 'faqs.page_id')
        .on('t.kind', '=', 'faq')
        .on((eb) => eb('t.subject', '=', eb.cast<string>('faqs.id', 'text'))),
    )
    .select('faqs.id')
    .distinct()
    .where('faqs.page_id', '=', scope.siteId)
    .where('faqs.shelf', '=', 'live')
    .where('faqs.answer', 'is not', null)
    .where('t.language', 'in', languages)
    .where((eb) =>
      eb.or([
        eb('t.proposal', 'is not', null),
        eb('t.source_title', '!=', eb.ref('faqs.question')),
        eb('t.source_body', '!=', eb.ref('faqs.answer').$notNull()),
      ]),
    )
    .execute();
  return rows.map(({ id }) => id);
}
