import { slug as slugField, storable } from '../../../contract/fields.ts';
import { oldPathKey } from '../../../contract/old-paths.ts';
import { RESERVED_SLUGS } from '../../../contract/site-addresses.ts';
import { toSlug } from '../../../contract/slugs.ts';
import type { Article } from '../../engine/reading/articles/article.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listTakenSlugs } from '../faqs/addresses.service.ts';

/** One line of at most so many characters. */
export function cutTo(maxChars: number, text: string): string {
  const line = storable(text).replace(/\s+/g, ' ').trim();
  return line.length <= maxChars ? line : `${storable(line.slice(0, maxChars - 1)).trimEnd()}…`;
}

/**
 * Each article's slug, or none where it is taken, so that one is made from the title. A slug that was another article's
 * whole old path counts as taken, since it would catch that one's visitors.
 */
export async function keepFreeSlugs(
  deps: Deps,
  scope: SiteScope,
  articles: Pick<Article, 'slug' | 'oldPaths'>[],
): Promise<(string | undefined)[]> {
  const wanted = articles.map(({ slug }) => slugField.safeParse(slug).data ?? toSlug(slug));
  const taken = new Set(['', ...RESERVED_SLUGS, ...(await listTakenSlugs(deps, scope, wanted))]);
  const holders = new Map(
    articles.flatMap(({ oldPaths }, at) => oldPaths.map((path) => [oldPathKey(path), at])),
  );
  return wanted.map((slug, at) => {
    if (taken.has(slug) || (holders.get(`/${slug}`) ?? at) !== at) return undefined;
    taken.add(slug);
    return slug;
  });
}
