import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

/** For each FAQ, a time since which visitors have had it as it is: when it was last saved, or was due to appear. */
export async function selectShownSince(db: Database, scope: SiteScope): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom('faqs')
    .leftJoin('faq_revisions', (join) =>
      join
        .onRef('faq_revisions.page_id', '=', 'faqs.page_id')
        .onRef('faq_id', '=', 'faqs.id')
        .onRef('faq_revisions.revision', '=', 'faqs.revision'),
    )
    .select(['faqs.id', 'changed_at', 'publish_at', 'created_at'])
    .where('faqs.page_id', '=', scope.siteId)
    .execute();
  return new Map(
    rows.map((row) => [row.id, Math.max(row.changed_at, row.publish_at ?? 0, row.created_at ?? 0)]),
  );
}
