import { isDeepStrictEqual } from 'node:util';
import type { ReportedArticle } from '../../../contract/moving.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { addFaqs } from '../faqs/create-faqs.service.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { withProposals } from '../faqs/proposals.service.ts';
import type { Changes } from './changes.ts';
import { type Origin, replaceOrigins } from './imports.queries.ts';
import { originOf } from './origins.ts';
import { keepFreeSlugs } from './placing.ts';
import type { ReadyArticle } from './prepare.ts';
import { proposeChange, type Verdict } from './propose-changes.ts';
import type { OldLink } from './redirects/redirects.service.ts';

export interface Saved {
  articles: ReportedArticle[];
  oldLinks: OldLink[];
  notes: string[];
}

async function addDrafts(deps: Deps, scope: SiteScope, ready: ReadyArticle[]): Promise<number[]> {
  const fresh = ready.flatMap(({ faq, origin, article }) => (faq && !origin ? { faq, article } : []));
  const slugs = await keepFreeSlugs(
    deps,
    scope,
    fresh.map(({ article }) => article),
  );
  const added = await addFaqs(
    deps,
    scope,
    fresh.map(({ faq }, at) => ({ ...faq, slug: slugs[at] })),
  );
  return added.map(({ id }) => id);
}

/** Adds the new articles as drafts and proposes changes to the known ones. Call it inside `changeSite`. */
export async function saveArticles(
  deps: Deps,
  scope: SiteScope,
  ready: ReadyArticle[],
  changes: Changes,
): Promise<Saved> {
  changes.addedIds = await addDrafts(deps, scope, ready);
  const articles: ReportedArticle[] = [];
  const oldLinks: OldLink[] = [];
  for await (const batch of inBatches(ready, 25)) {
    const knownIds = batch.flatMap(({ origin }) => origin?.faq_id ?? []);
    const known = await withProposals(deps, scope, await findFaqs(deps, scope, knownIds));
    const origins: Origin[] = [];
    for (const { id, article, origin, isTraced, faq: arrived, reported } of batch) {
      const faq = known.find((each) => each.id === id);
      let verdict: Verdict = { outcome: arrived ? 'added' : 'left-out' };
      if (arrived && origin) verdict = await proposeChange(deps, scope, { faq, origin, arrived }, changes);
      const { outcome, note = [] } = verdict;
      const faqId = faq || outcome === 'added' ? id : null;
      articles.push({ ...reported, faqId, outcome, notes: [note, reported.notes].flat() });
      if (!arrived || !isTraced || outcome === 'left-out') continue;

      // Only once for each place that it has had, so that a redirect that the owner removed stays away.
      if (origin?.key !== article.key)
        oldLinks.push(...article.oldPaths.map((path) => ({ path, faqId: id })));
      const traced = originOf(id, article.key, arrived);
      if (isDeepStrictEqual(traced, { ...origin })) continue;
      origins.push(traced);
      changes.tracedIds.push(id);
      if (origin) changes.formerOrigins.push(origin);
    }
    if (origins.length > 0) await replaceOrigins(deps.db, scope, origins);
  }
  return { articles, oldLinks, notes: [] };
}
