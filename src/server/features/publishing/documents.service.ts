import { absoluteLinks, PATHS, type Place } from '../../../contract/site-addresses.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Site } from '../sites/sites.service.ts';
import { llmsTxt, sitemap } from './crawlers.ts';
import { JSON_TEXT, TEXT, XML } from './headers.ts';
import { listContent } from './list-page.tsx';
import { loadOutline } from './outline.ts';
import type { Publication, SiteDocument } from './publication.ts';
import { searchIndex } from './search-index.ts';

/** For a single pass over a site, such as an export. The server keeps outlines between requests. */
export async function openPublication(deps: Deps, site: Site, place: Place): Promise<Publication> {
  return { deps, site, place, outline: await loadOutline(deps, site.scope) };
}

/** Every document of the site, none of them rendered yet. Among files, each belongs at `fileOf(path)`. */
export function* listDocuments(publication: Publication): Generator<SiteDocument> {
  const { site, place } = publication;
  yield { path: PATHS.home, changedAt: site.updatedAt, ...listContent(publication, 'view', {}) };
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

export function findDocument(publication: Publication, path: string): SiteDocument | undefined {
  for (const document of listDocuments(publication)) if (document.path === path) return document;
  return undefined;
}
