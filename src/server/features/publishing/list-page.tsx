import { faqLink, resolveFaqLinks } from '../../../contract/faq-links.ts';
import type { Selection, Surface } from '../../../contract/publishing.ts';
import { PATHS } from '../../../contract/site-addresses.ts';
import { HelpPage } from '../../../viewer/page/HelpPage.tsx';
import type { Listing, View } from '../../../viewer/page/model.ts';
import { HTML } from './headers.ts';
import { mapFaqs, type Outline, partsOf, pillsOf } from './outline.ts';
import type { Content, Publication } from './publication.ts';
import { toHtml, viewOf } from './render.tsx';
import { linkFaqs, toShownFaq } from './shown-faq.ts';
import { keywordLabel, trailTo } from './topics.ts';

function groupsOf(outline: Outline): Listing['groups'] {
  if (outline.sections.length === 0) return undefined;
  return [...outline.sections.map(({ id }) => id), null].flatMap((sectionId) => {
    const ids = outline.bySection.get(sectionId)?.map(({ id }) => id);
    const trail = trailTo(outline, sectionId);
    return ids ? { title: trail.map((step) => step.title).join(' / '), lang: trail.at(-1)?.lang, ids } : [];
  });
}

/** In a frame, the other answer opens in place: its own page would bring the whole help centre into the frame. */
function linkWithinList(html: string, { surface, links }: View, outline: Outline): string {
  if (surface !== 'demo') return linkFaqs(html, links, outline);
  return resolveFaqLinks(html, (id) => (outline.byId.has(id) ? faqLink(id) : undefined));
}

export async function loadListing(
  publication: Publication,
  view: View,
  { keyword, part = 1 }: Selection,
): Promise<Listing> {
  const { site, outline, place } = publication;
  // Further parts are asked for by a query, which a file host cannot answer.
  const parts = place.kind === 'files' ? [outline.entries] : partsOf(outline, keyword);
  const faqs = await mapFaqs(publication, parts[part - 1] ?? [], (faq) => {
    const shown = toShownFaq(view, faq, outline.formerIds.get(faq.id));
    return { ...shown, html: linkWithinList(shown.html, view, outline) };
  });
  const total = outline.entries.length;
  return {
    faqs,
    groups: faqs.length === total ? groupsOf(outline) : undefined,
    total,
    pills: pillsOf(outline, site).map((pill) => ({ ...pill, ...keywordLabel(outline, pill.keyword) })),
    keyword,
    part,
    parts: parts.length,
  };
}

export function renderList(view: View, listing: Listing): string {
  return toHtml(<HelpPage view={view} listing={listing} />);
}

/** The page on which answers open in place. */
export function listContent(publication: Publication, surface: Surface, selection: Selection): Content {
  return {
    headers: HTML,
    async render() {
      const view = await viewOf(publication, PATHS.home, surface);
      return renderList(view, await loadListing(publication, view, selection));
    },
  };
}
