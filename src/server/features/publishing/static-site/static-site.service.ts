import { posix } from 'node:path';
import { offeredLanguages } from '../../../../contract/languages.ts';
import { formatCount, LIMITS } from '../../../../contract/limits.ts';
import { fileOf } from '../../../../contract/site-addresses.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import type { ZippedFile } from '../../../platform/files/zip.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { getImage, siteOfImage } from '../../sites/images.service.ts';
import { findSite, getSite } from '../../sites/sites.service.ts';
import { listDocuments, openPublication } from '../documents.service.ts';
import type { SiteDocument } from '../publication.ts';
import { builtFiles } from './built-files.ts';
import { listForwards } from './forwards.tsx';

interface Page extends Pick<SiteDocument, 'render'> {
  name: string;
}

const BUILT_FILE = /(?<=\/)(?:(?:assets|fonts|banners)\/[\w-]+|favicon)\.(?:js|css|svg)\b/g;
const PICTURE = /(?<=\/)uploads\/[\w-]+\.\w+/g;

/** An answer may show another site's picture, but not carry one out of a private site. */
async function mayCopy(deps: Deps, scope: SiteScope, path: string): Promise<boolean> {
  const siteId = await siteOfImage(deps, path);
  if (!siteId) return false;
  return siteId === scope.siteId || (await findSite(deps, siteId))?.settings.access === 'public';
}

/** Pictures are found in the rendered pages, so that one which only a draft shows stays behind. */
async function* filesOf(deps: Deps, scope: SiteScope, pages: Page[]): AsyncGenerator<ZippedFile> {
  const built = new Set<string>();
  const pictures = new Set<string>();
  for (const { name, render } of pages) {
    const content = await render();
    for (const [file] of content.matchAll(BUILT_FILE)) built.add(file);
    for (const [picture] of content.matchAll(PICTURE)) pictures.add(picture);
    yield { name, content };
  }
  yield* builtFiles(built);
  for (const name of pictures) {
    if (await mayCopy(deps, scope, `/${name}`))
      yield { name, content: (await getImage(deps, `/${name}`)).bytes };
  }
}

/**
 * What visitors get, as files for any host, each made only when it is read. With the `url` at which they will lie,
 * they get canonical links and a sitemap.
 */
export async function openStaticSite(
  deps: Deps,
  scope: SiteScope,
  url: string | undefined,
): Promise<AsyncIterable<ZippedFile>> {
  const site = await getSite(deps, scope);
  const pages: Page[] = [];
  for (const language of offeredLanguages(site.settings)) {
    const publication = await openPublication(deps, site, { kind: 'files', url }, language);
    const { folder = '' } = publication.place;
    for (const { path, render } of [...listDocuments(publication), ...(await listForwards(publication))])
      pages.push({ name: posix.join(folder, fileOf(path)), render });
  }
  if (pages.length > LIMITS.exportedPages) {
    throw new AppError(
      'past_limit',
      `An exported site can have at most ${formatCount(LIMITS.exportedPages)} pages, and this one has ${formatCount(pages.length)}.`,
    );
  }
  return filesOf(deps, scope, pages);
}
