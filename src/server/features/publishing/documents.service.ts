import { absoluteLinks, PATHS, type Place } from '../../../contract/site-addresses.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Site } from '../sites/sites.service.ts';
import { answerDocument, markdownDocument } from './answer-page.tsx';
import { collectionDocuments } from './collections.tsx';
import { llmsTxt, sitemap } from './crawlers.ts';
import { HTML, JSON_TEXT, TEXT, XML } from './headers.ts';
import { renderHome } from './home-page.tsx';
import { listContent } from './list-page.tsx';
import { isLarge, loadOutline } from './outline.ts';
import { type Content, type Publication, type SiteDocument, toPublication } from './publication.ts';
import { viewOf } from './render.tsx';
import { searchIndex } from './search-index.ts';

/** How long the most read answers stay as they are. */
const MOST_READ_MS = 5 * MINUTE;
/** The most that search engines read of one sitemap. */
const SITEMAP_PAGES = 50_000;

/** For a single pass over a site, such as an export. The server keeps outlines between requests. */
export async function openPublication(
  deps: Deps,
  site: Site,
  place: Place,
  language = site.settings.language,
): Promise<Publication> {
  return toPublication(deps, await loadOutline(deps, { site, language }), place);
}

function homeContent(publication: Publication): Content {
  if (!isLarge(publication.outline)) return listContent(publication, 'view', {});
  const render = async (): Promise<string> => renderHome(publication, await viewOf(publication, PATHS.home));
  return { headers: HTML, keepMs: MOST_READ_MS, render };
}

/** All but those of single answers, which are found by their slug. */
function* sharedDocuments(publication: Publication): Generator<SiteDocument> {
  const { site, place } = publication;
  yield { path: PATHS.home, changedAt: site.updatedAt, ...homeContent(publication) };
  yield* collectionDocuments(publication);
  yield { path: PATHS.llms, headers: TEXT, render: () => llmsTxt(publication, 1) };
  if (place.kind === 'files')
    yield { path: PATHS.searchIndex, headers: JSON_TEXT, render: () => searchIndex(publication) };
  if (place.url) yield { path: PATHS.sitemap, headers: XML, render: async () => sitemapOf(publication) };
}

/** Each language has its own. The site's own also lists the others' pages, as long as they all fit. */
function sitemapOf(publication: Publication): string {
  const { place, site } = publication;
  const pages = [...listDocuments(publication)].filter(({ changedAt }) => changedAt);
  const all = ['' as const, ...site.settings.languages];
  const folders = !place.folder && pages.length * all.length <= SITEMAP_PAGES ? all : [place.folder];
  return sitemap(
    folders
      .flatMap((folder) => absoluteLinks(place, folder) ?? [])
      .flatMap((links) => pages.map(({ path, changedAt }) => ({ address: links.to(path), changedAt }))),
  );
}

/** Every document of the site, none of them rendered yet. Among files, each belongs at `fileOf(path)`. */
export function* listDocuments(publication: Publication): Generator<SiteDocument> {
  yield* sharedDocuments(publication);
  for (const entry of publication.outline.entries) {
    yield answerDocument(publication, entry);
    yield markdownDocument(publication, entry);
  }
}

export function findDocument(publication: Publication, path: string): SiteDocument | undefined {
  const entry = publication.outline.bySlug.get(path.replace(/\.md$/, ''));
  const candidates = entry
    ? [answerDocument(publication, entry), markdownDocument(publication, entry)]
    : sharedDocuments(publication);
  for (const document of candidates) if (document.path === path) return document;
  return undefined;
}
