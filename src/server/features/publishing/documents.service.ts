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
import type { Content, Publication, SiteDocument } from './publication.ts';
import { viewOf } from './render.tsx';
import { searchIndex } from './search-index.ts';

/** How long the most read answers stay as they are. */
const MOST_READ_MS = 5 * MINUTE;

/** For a single pass over a site, such as an export. The server keeps outlines between requests. */
export async function openPublication(deps: Deps, site: Site, place: Place): Promise<Publication> {
  return { deps, site, place, outline: await loadOutline(deps, site) };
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
  const links = absoluteLinks(place);
  if (!links) return;
  yield {
    path: PATHS.sitemap,
    headers: XML,
    render: async () =>
      sitemap(
        [...listDocuments(publication)].flatMap(({ path, changedAt }) =>
          changedAt ? { address: links.to(path), changedAt } : [],
        ),
      ),
  };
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
