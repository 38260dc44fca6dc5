import { type Finding, isListed } from '../../engine/stale/finding.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';

export async function selectFindings(
  db: Database,
  scope: SiteScope,
  faqIds: number[],
): Promise<[number, Finding[]][]> {
  const rows = await db
    .selectFrom('stale_findings')
    .select(['faq_id', 'findings'])
    .where('page_id', '=', scope.siteId)
    .where('faq_id', 'in', faqIds)
    .execute();
  return rows.map((row) => [row.faq_id, JSON.parse(row.findings)]);
}

/** The FAQs that had a lookalike when they were last checked, with the time of that. An edit may have settled it. */
export async function selectListed(db: Database, scope: SiteScope): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom('stale_findings')
    .select(['faq_id', 'listed_at'])
    .where('page_id', '=', scope.siteId)
    .where('listed_at', 'is not', null)
    .execute();
  return new Map(rows.map((row) => [row.faq_id, row.listed_at ?? 0]));
}

export async function replaceFindings(
  db: Database,
  scope: SiteScope,
  faqId: number,
  findings: Finding[],
): Promise<void> {
  await db
    .deleteFrom('stale_findings')
    .where('page_id', '=', scope.siteId)
    .where('faq_id', '=', faqId)
    .execute();
  if (findings.length === 0) return;
  await db
    .insertInto('stale_findings')
    .values({
      page_id: scope.siteId,
      faq_id: faqId,
      findings: JSON.stringify(findings),
      listed_at: findings.some(isListed) ? Date.now() : null,
    })
    .execute();
}

/** Findings quote their FAQ, so they must not outlast one that was deleted for good. */
export async function deletePurgedFindings(db: Database): Promise<void> {
  await db
    .deleteFrom('stale_findings')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('faqs')
          .select('faqs.id')
          .whereRef('faqs.page_id', '=', 'stale_findings.page_id')
          .whereRef('faqs.id', '=', 'stale_findings.faq_id')
          .where('faqs.shelf', '=', 'purged'),
      ),
    )
    .execute();
}
