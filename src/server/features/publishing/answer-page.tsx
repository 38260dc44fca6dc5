import { escapeHtml } from '../../../contract/escape-html.ts';
import { absoluteLinks, linksFrom, PATHS } from '../../../contract/site-addresses.ts';
import { AnswerPage } from '../../../viewer/page/AnswerPage.tsx';
import type { PageLink, View } from '../../../viewer/page/model.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { VisibleFaq } from '../faqs/faqs.service.ts';
import type { Marked } from './edition.ts';
import { type Entry, linkTo, toEntry } from './entry.ts';
import { HTML, MARKDOWN } from './headers.ts';
import { anchorHeadings } from './headings.ts';
import { toMarkdown } from './markdown.service.ts';
import { mapFaqs } from './outline.ts';
import type { Publication, SiteDocument } from './publication.ts';
import { relatedTo } from './related.ts';
import { noticesOf, toHtml, viewOf } from './render.tsx';
import { linkFaqs, linkFiles, toShownFaq } from './shown-faq.ts';
import { homeLink, trailTo } from './topics.ts';

/** An answer gets a list of contents from this length, and this many headings, on. */
const LONG = { chars: 1000, headings: 2 };
const DEEPEST_LISTED = 3;

function linksAround(publication: Publication, entry: Entry): { trail: PageLink[]; related: PageLink[] } {
  const { outline } = publication;
  const related = relatedTo(outline, entry);
  const hasNamesake = (one: Entry): boolean =>
    [entry, ...related].some((other) => other !== one && other.question === one.question);
  return {
    trail: [homeLink(publication), ...trailTo(outline, entry.sectionId)],
    related: related.map((one) => ({
      ...linkTo(one),
      text: hasNamesake(one) ? trailTo(outline, one.sectionId).at(-1)?.title : undefined,
    })),
  };
}

/** The FAQ need not be one that visitors get, so that a draft can be shown as they would see it. */
export function renderAnswer(publication: Publication, view: View, faq: Marked<VisibleFaq>): string {
  const { outline } = publication;
  const shown = toShownFaq(view, faq, outline.formerIds.get(faq.id));
  const { html, headings } = anchorHeadings(linkFaqs(shown.html, view.links, outline));
  const contents = headings.filter(({ level }) => level <= DEEPEST_LISTED);
  const article = {
    faq: { ...shown, html },
    slug: faq.slug,
    updatedAt: faq.updatedAt,
    contents: shown.text.length >= LONG.chars && contents.length >= LONG.headings ? contents : [],
    ...linksAround(publication, outline.byId.get(faq.id) ?? toEntry(faq)),
  };
  return toHtml(<AnswerPage view={view} article={article} />);
}

async function loadFaq(publication: Publication, entry: Entry): Promise<Marked<VisibleFaq>> {
  const [faq] = await mapFaqs(publication, [entry], (found) => found);
  if (!faq) throw new AppError('not_found', `"${entry.question}" has just been withdrawn. Please try again.`);
  return faq;
}

function ownInputs({ site, outline, place }: Publication, entry: Entry): unknown[] {
  return [site.settings, place, entry, entry.linkedIds.map((id) => outline.byId.get(id)?.slug)];
}

export function answerDocument(publication: Publication, entry: Entry): SiteDocument {
  const { outline } = publication;
  const path = PATHS.answer(entry.slug);
  return {
    path,
    headers: HTML,
    changedAt: Date.parse(entry.updatedAt),
    inputs: () => [
      ownInputs(publication, entry),
      linksAround(publication, entry),
      noticesOf(outline),
      outline.formerIds.get(entry.id),
    ],
    render: async () =>
      renderAnswer(publication, await viewOf(publication, path), await loadFaq(publication, entry)),
  };
}

export function markdownDocument(publication: Publication, entry: Entry): SiteDocument {
  const { outline, place } = publication;
  const path = PATHS.markdown(entry.slug);
  return {
    path,
    // Search engines should list the page, and not this beside it.
    headers: { ...MARKDOWN, 'x-robots-tag': 'noindex' },
    inputs: () => ownInputs(publication, entry),
    async render() {
      const { question, answer } = await loadFaq(publication, entry);
      const links = absoluteLinks(place) ?? linksFrom(place, path);
      const html = linkFaqs(linkFiles(answer, links), links, outline);
      return `${await toMarkdown(`<h1>${escapeHtml(question)}</h1>${html}`)}\n`;
    },
  };
}
