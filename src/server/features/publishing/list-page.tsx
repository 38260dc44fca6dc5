import type { Selection, Surface } from '../../../contract/publishing.ts';
import { PATHS } from '../../../contract/site-addresses.ts';
import { presentAnswer } from '../../../viewer/answer-html.ts';
import { HelpPage } from '../../../viewer/page/HelpPage.tsx';
import type { Listing, ShownFaq, View } from '../../../viewer/page/model.ts';
import { themeOf } from '../../../viewer/page/theme.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { VisibleFaq } from '../faqs/faqs.service.ts';
import { HTML } from './headers.ts';
import { mapFaqs, partsOf, pillsOf } from './outline.ts';
import type { Content, Publication } from './publication.ts';
import { toHtml, viewOf } from './render.tsx';

export function toShownFaq(
  { settings, links }: View,
  { id, question, answer, tags }: Pick<VisibleFaq, 'id' | 'question' | 'answer' | 'tags'>,
  formerIds: number[] = [],
): ShownFaq {
  const html = presentAnswer(answer, { theme: themeOf(settings), language: settings.language }).replace(
    /(<(?:img|a) [^>]*?(?:src|href)=")(\/uploads\/[^"]*)/g,
    (_, start: string, address: string) => start + links.toFile(address),
  );
  return { id, formerIds, question, tags, html, text: htmlToText(answer) };
}

export async function loadListing(
  { deps, site, outline }: Publication,
  view: View,
  { keyword, part = 1 }: Selection,
): Promise<Listing> {
  const parts = partsOf(outline, keyword);
  const faqs = await mapFaqs(deps, site.scope, parts[part - 1] ?? [], (faq, { formerIds }) =>
    toShownFaq(view, faq, formerIds),
  );
  return {
    faqs,
    total: outline.entries.length,
    pills: pillsOf(outline, site),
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
