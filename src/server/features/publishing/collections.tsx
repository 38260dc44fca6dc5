import type { FoundFaq } from '../../../contract/search.ts';
import type { Section } from '../../../contract/sections.ts';
import { PATHS } from '../../../contract/site-addresses.ts';
import { type Collection, CollectionPage } from '../../../viewer/page/CollectionPage.tsx';
import type { Marked } from './edition.ts';
import { type Entry, linkTo } from './entry.ts';
import { HTML } from './headers.ts';
import { isLarge, splitIntoParts } from './outline.ts';
import type { Publication, SiteDocument } from './publication.ts';
import { resembling } from './related.ts';
import { textsOf, toHtml, viewOf } from './render.tsx';
import { entriesIn, homeLink, keywordTopics, sectionsIn, topicsOf, toTopic, trailTo } from './topics.ts';

const PART = { faqs: 100, chars: Number.POSITIVE_INFINITY };
/** Of an inner section's answers, on the page of the section that it lies in. */
const FIRST_ANSWERS = 8;
const SUGGESTED_TOPICS = 4;

type Details = Omit<Collection, 'trail'> & Partial<Pick<Collection, 'trail'>>;

async function render(publication: Publication, path: string, details: Details): Promise<string> {
  const collection = { ...details, trail: [homeLink(publication), ...(details.trail ?? [])] };
  return toHtml(<CollectionPage view={await viewOf(publication, path)} collection={collection} />);
}

function toDocument(publication: Publication, path: string, details: () => Details): SiteDocument {
  return {
    path,
    headers: HTML,
    changedAt: publication.site.updatedAt,
    render: () => render(publication, path, details()),
  };
}

function inParts(
  publication: Publication,
  entries: Entry[],
  pathOf: (part: number) => string,
  details: (part: number) => Details,
): SiteDocument[] {
  const parts = splitIntoParts(entries, PART);
  const paths = parts.map((_, index) => pathOf(index + 1));
  return parts.map((part, index) =>
    toDocument(publication, pathOf(index + 1), () => ({
      ...details(index + 1),
      links: part.map(linkTo),
      parts: paths,
    })),
  );
}

function sectionDetails({ outline }: Publication, section: Marked<Section>, part: number): Details {
  return {
    title: section.name,
    lang: section.lang,
    text: section.description,
    trail: trailTo(outline, section.parentId),
    groups: (part === 1 ? sectionsIn(outline, section.id) : []).map((inner) => ({
      title: inner.name,
      section: toTopic(outline, inner),
      links: entriesIn(outline, inner).slice(0, FIRST_ANSWERS).map(linkTo),
    })),
  };
}

/** The pages of links by which every answer is reached without a search. */
export function* collectionDocuments(publication: Publication): Generator<SiteDocument> {
  const { site, outline } = publication;
  const texts = textsOf(site).page;
  for (const section of outline.sections) {
    yield* inParts(
      publication,
      entriesIn(outline, section),
      (part) => PATHS.section(section.slug, part),
      (part) => sectionDetails(publication, section, part),
    );
  }
  if (!isLarge(outline)) return;
  yield* inParts(publication, outline.entries, PATHS.all, () => ({ title: texts.allAnswers }));
  for (const { keyword, title, lang } of keywordTopics(publication)) {
    const tagged = outline.entries.filter(({ tags }) => tags.includes(keyword));
    yield* inParts(
      publication,
      tagged,
      (part) => PATHS.topic(keyword, part),
      () => ({ title, lang }),
    );
  }
  const topics = topicsOf(publication);
  if (topics.length > 0)
    yield toDocument(publication, PATHS.sections, () => ({ title: texts.allTopics, topics }));
}

/** `results` is undefined where the search failed. */
export function renderResults(
  publication: Publication,
  query: string,
  results: FoundFaq[] | undefined,
): Promise<string> {
  const texts = textsOf(publication.site).search;
  const links = results?.flatMap(({ id, excerpt }) => {
    const entry = publication.outline.byId.get(id);
    return entry ? { ...linkTo(entry), text: excerpt } : [];
  });
  const empty = links
    ? { title: texts.noResults, text: texts.noResultsHint }
    : { title: texts.results, text: texts.searchFailed };
  const details = links?.length ? { title: texts.results, links } : empty;
  return render(publication, PATHS.search, { ...details, query, unlisted: true });
}

export function renderNotFound(publication: Publication, path: string): Promise<string> {
  const texts = textsOf(publication.site).page;
  const links = resembling(publication.outline, path).map(linkTo);
  return render(publication, path, {
    title: texts.notFound,
    text: texts.notFoundHint,
    ...(links.length > 0
      ? { groups: [{ title: texts.perhaps, links }] }
      : { topics: topicsOf(publication).slice(0, SUGGESTED_TOPICS) }),
    unlisted: true,
  });
}
