import { formatCount, LIMITS } from '../../../contract/limits.ts';
import { RESERVED_SLUGS } from '../../../contract/site-addresses.ts';
import { slugChoices } from '../../../contract/slugs.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { randomId } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { type FaqRow, type SlugHolder, selectSlugHolders } from './faqs.queries.ts';
import {
  countFormerSlugs,
  deleteFormerSlugs,
  insertFormerSlug,
  selectFormerSlugs,
} from './former-slugs.queries.ts';
import { selectMergesOf } from './merges.queries.ts';

interface SlugRequest {
  id: number;
  question: string;
  /** The owner's choice. Without one, the slug is made from the question. */
  slug?: string | null;
}

function taken(slug: string, { question, shelf }: Pick<SlugHolder, 'question' | 'shelf'>): AppError {
  const where = shelf === 'binned' ? ', which is in the bin' : '';
  return new AppError(
    'conflict',
    `The address "${slug}" is taken by "${question}"${where}. Please choose another.`,
  );
}

/**
 * Finds each FAQ a slug, by id, for the caller to store in the same transaction. An address that still redirects is
 * never given out by itself, but whoever may publish can choose it, and so end the redirect.
 */
export async function claimSlugs(
  { db }: Deps,
  scope: SiteScope,
  requests: SlugRequest[],
): Promise<Map<number, string>> {
  const slugs = new Map<number, string>();
  const holders = new Map<string, SlugHolder>();
  const choicesOf = ({ id, question, slug }: SlugRequest): string[] =>
    slug ? [slug] : slugChoices(question, id);

  for await (const batch of inBatches(requests.toSorted((a, b) => Number(!a.slug) - Number(!b.slug)))) {
    const tried = [...new Set(batch.flatMap(choicesOf))];
    for (const holder of await selectSlugHolders(db, scope, tried)) holders.set(holder.slug, holder);
    const former = await selectFormerSlugs(db, scope, 'faq', tried);
    const reclaimed: string[] = [];

    for (const request of batch) {
      const { id, question, slug: chosen } = request;
      const otherHolder = (slug: string): SlugHolder | undefined =>
        holders.get(slug)?.id === id ? undefined : holders.get(slug);
      const leadsElsewhere = (slug: string): boolean => (former.get(slug) ?? String(id)) !== String(id);
      const slug =
        chosen ||
        choicesOf(request).find((slug) => !otherHolder(slug) && !leadsElsewhere(slug)) ||
        randomId();

      const holder = otherHolder(slug);
      if (holder) throw taken(slug, holder);
      if (RESERVED_SLUGS.has(slug))
        throw new AppError(
          'bad_input',
          `The address "${slug}" is reserved by Askwell. Please choose another.`,
        );
      if (leadsElsewhere(slug) && !(await actorMay(db, scope, 'publish')))
        throw new AppError(
          'forbidden',
          `The address "${slug}" still leads to another FAQ. Please choose another.`,
        );
      if (former.has(slug)) reclaimed.push(slug);
      holders.set(slug, { id, slug, question, shelf: 'live' });
      slugs.set(id, slug);
    }
    await deleteFormerSlugs(db, scope, 'faq', 'slug', reclaimed);
  }
  return slugs;
}

export async function refusePastRedirectLimit({ db }: Deps, scope: SiteScope): Promise<void> {
  if ((await countFormerSlugs(db, scope)) > LIMITS.redirectsPerSite) {
    throw new AppError(
      'past_limit',
      `A site can keep at most ${formatCount(LIMITS.redirectsPerSite)} earlier addresses, so this one cannot change.`,
    );
  }
}

/** Keeps the FAQ's slug as an earlier one, unless nobody can have linked to it yet. */
export async function retireSlug({ db }: Deps, scope: SiteScope, row: FaqRow): Promise<void> {
  if (row.slug && row.slug_fixed)
    await insertFormerSlug(db, scope, { kind: 'faq', slug: row.slug, target: String(row.id) });
}

/** FAQs that are deleted for good free their addresses. Those of a merged one go on leading to the FAQ that stayed. */
export async function releaseSlugs(deps: Deps, scope: SiteScope, rows: FaqRow[]): Promise<void> {
  const ids = rows.map((row) => row.id);
  const merged = new Set((await selectMergesOf(deps.db, scope, ids)).map((merge) => merge.faq_id));
  await deleteFormerSlugs(deps.db, scope, 'faq', 'target', ids.filter((id) => !merged.has(id)).map(String));
  for (const row of rows) if (merged.has(row.id)) await retireSlug(deps, scope, row);
}
