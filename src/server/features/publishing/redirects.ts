import { faqAnchor, listAddress } from '../../../contract/publishing.ts';
import { linksFrom, PATHS } from '../../../contract/site-addresses.ts';
import { tidySlug } from '../../../contract/slugs.ts';
import { findFaqBySlug } from '../faqs/addresses.service.ts';
import { listSectionRedirects } from '../faqs/sections/sections.service.ts';
import { findRedirect } from '../moving/redirects/redirects.service.ts';
import type { ListQuery } from './addresses.ts';
import { isLarge, partsOf, pillsOf } from './outline.ts';
import type { Publication } from './publication.ts';

/** The path that a document has now, given an earlier or misspelled one. */
export async function movedTo(
  { deps, site, outline }: Publication,
  path: string,
): Promise<string | undefined> {
  const [first = '', second] = path.split('/');
  if (second === undefined) {
    const faq = await findFaqBySlug(deps, site.scope, first.replace(/\.md$/, ''));
    return faq && (first.endsWith('.md') ? PATHS.markdown : PATHS.answer)(faq.slug);
  }
  if (first !== PATHS.sections) return undefined;
  const slug = tidySlug(second);
  const formerOwner = (await listSectionRedirects(deps, site.scope)).get(slug);
  const section = outline.sections.find((each) => each.slug === slug || each.id === formerOwner);
  return section && PATHS.section(section.slug);
}

/** The address to which a path of the help centre that the owner had before leads. */
export async function oldLinkTarget(
  { deps, site, outline, place }: Publication,
  path: string,
): Promise<string | undefined> {
  const found = await findRedirect(deps, site.scope, place.folder ? `/${place.folder}/${path}` : `/${path}`);
  const entry = found?.faqId && outline.byId.get(found.faqId);
  return entry ? linksFrom(place, PATHS.home).to(PATHS.answer(entry.slug)) : found?.url;
}

/** Where a request for the list at `home` leads that names an FAQ, or a keyword or part that the site no longer has. */
export function listRedirect(
  { site, outline, place }: Publication,
  surface: 'view' | 'demo',
  home: string,
  { keyword, page: part = 1, faq }: ListQuery,
): string | undefined {
  const showsList = surface === 'demo' || !isLarge(outline);
  const entry = faq && outline.byId.get(faq);
  if (entry) {
    if (!showsList) return linksFrom(place, PATHS.home).to(PATHS.answer(entry.slug));
    const holder = partsOf(outline).findIndex((entries) => entries.includes(entry)) + 1;
    return `${listAddress(home, { part: holder })}#${faqAnchor(entry.id)}`;
  }
  if (faq || (keyword && !pillsOf(outline, site).some((pill) => pill.keyword === keyword))) return home;
  const last = partsOf(outline, keyword).length;
  return part > last ? listAddress(home, { keyword, part: last }) : undefined;
}
