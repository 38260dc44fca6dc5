import { SLUG_PATTERN, tidySlug } from '../../../contract/slugs.ts';
import { isVisible } from '../../../contract/visibility.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { selectSlugHolders } from './faqs.queries.ts';
import { findFaqs, toVisibleFaq, type VisibleFaq } from './faqs.service.ts';
import { selectFormerSlugs } from './former-slugs.queries.ts';
import { listMerges } from './merges.service.ts';
import { findRows } from './rows.ts';

/**
 * The FAQ that a visitor reaches by this slug. Its own slug differs, which calls for a redirect, where this is an
 * earlier one, that of an FAQ merged into it, or written in other case.
 */
export async function findFaqBySlug(
  deps: Deps,
  scope: SiteScope,
  asked: string,
): Promise<VisibleFaq | undefined> {
  const slug = tidySlug(asked);
  if (!SLUG_PATTERN.test(slug)) return undefined;
  const [holder] = await selectSlugHolders(deps.db, scope, [slug]);
  const id = holder?.id ?? Number((await selectFormerSlugs(deps.db, scope, 'faq', [slug])).get(slug));
  if (!id) return undefined;
  const keptId = holder?.shelf === 'live' ? id : ((await listMerges(deps, scope)).get(id) ?? id);
  const [faq] = await findFaqs(deps, scope, [keptId]);
  return faq && isVisible(faq) ? toVisibleFaq(faq) : undefined;
}

/** Every slug that redirects, with the id of the FAQ that it leads to. That FAQ may not be visible. */
export async function listFaqRedirects(deps: Deps, scope: SiteScope): Promise<Map<string, number>> {
  const merges = await listMerges(deps, scope);
  const merged = await mapInBatches([...merges.keys()], async (ids) =>
    (await findRows(deps.db, scope, ids)).flatMap(({ slug, id }) => (slug ? [[slug, id] as const] : [])),
  );
  const former = await selectFormerSlugs(deps.db, scope, 'faq');
  return new Map([...former, ...merged].map(([slug, id]) => [slug, merges.get(Number(id)) ?? Number(id)]));
}

/** Those of the slugs that an FAQ has or had. */
export function listTakenSlugs({ db }: Deps, scope: SiteScope, slugs: string[]): Promise<string[]> {
  return mapInBatches(slugs, async (batch) => [
    ...(await selectSlugHolders(db, scope, batch)).map(({ slug }) => slug),
    ...(await selectFormerSlugs(db, scope, 'faq', batch)).keys(),
  ]);
}
