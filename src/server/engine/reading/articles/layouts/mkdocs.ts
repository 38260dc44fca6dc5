import { fieldsOf, isFields, listOf, stringOf } from '../../markdown/script.ts';
import type { Archive } from '../article.ts';
import {
  addressOf,
  findTopmost,
  folderOf,
  joinPath,
  liesIn,
  originOf,
  pathOfUrl,
  toOldPath,
  withoutEnding,
} from '../paths.ts';
import type { Page } from '../read-page.ts';
import { byFolders, under } from './folders.ts';
import { type Layout, type Place, readSettings } from './layout.ts';

function arrange(nav: unknown, pages: Page[]): Place[] {
  const byFile = new Map(pages.map((page) => [page.file, page]));

  function placesOf(item: unknown, label?: string): Place[] {
    if (isFields(item)) return Object.entries(item).flatMap(([name, inner]) => placesOf(inner, name));
    const page = byFile.get(joinPath(stringOf(item)));
    if (page) return [{ page, section: [], label }];
    const places = Array.isArray(item) ? item.flatMap((inner) => placesOf(inner)) : [];
    return label ? under(label, places) : places;
  }

  return placesOf(nav);
}

export async function mkdocs(archive: Archive): Promise<Layout | undefined> {
  const path = findTopmost(archive.paths, /^mkdocs\.ya?ml$/);
  if (!path) return undefined;
  const notes: string[] = [];
  const settings = await readSettings(archive, path, notes);
  const home = folderOf(path);
  const docs = joinPath(home, stringOf(settings.docs_dir) || 'docs');
  const site = stringOf(settings.site_url);
  const redirects = listOf(settings.plugins).flatMap((plugin) =>
    Object.entries(fieldsOf(fieldsOf(fieldsOf(plugin).redirects).redirect_maps)),
  );
  const published = (file: string): string[] =>
    settings.use_directory_urls === false
      ? [`${withoutEnding(file)}.html`, addressOf(file)]
      : [addressOf(file)];

  return {
    format: 'mkdocs',
    notes,
    home,
    root: archive.paths.some((each) => liesIn(each, docs)) ? docs : home,
    dialect: 'mkdocs',
    origin: originOf(site),
    isPart: (file) => /^(?:templates|overrides)\//.test(file),
    arrange: (pages) => [...arrange(settings.nav, pages), ...byFolders(pages)],
    oldPathsOf({ file }) {
      const earlier = redirects.filter(([, to]) => stringOf(to).split('#')[0] === file).map(([from]) => from);
      return [file, ...earlier]
        .flatMap(published)
        .map((address) => toOldPath(pathOfUrl(site) ?? '', address));
    },
  };
}
