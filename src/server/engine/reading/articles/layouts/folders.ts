import { groupBy } from '../../../group-by.ts';
import { stringOf } from '../../markdown/script.ts';
import type { Archive } from '../article.ts';
import {
  addressOf,
  folderOf,
  isDocument,
  isIndex,
  joinPath,
  liesIn,
  nameOf,
  relativeTo,
  toOldPath,
  toTitle,
  withoutEnding,
  withoutNumber,
} from '../paths.ts';
import type { Page } from '../read-page.ts';
import type { Layout, Place } from './layout.ts';

/** What a tool's settings say of a folder. */
export interface Folder {
  label?: string | undefined;
  position?: number | undefined;
}

interface Entry {
  name: string;
  position: number;
  isFront?: boolean;
  places: Place[];
}

const BY_NAME = new Intl.Collator('en', { numeric: true });
const POSITIONS = ['sidebar_position', 'nav_order', 'weight', 'order', 'position'];
/** A repository's own files, which are not for its customers. */
export const HOUSEKEEPING = /^(?:LICEN[CS]E|CHANGELOG|CONTRIBUTING|CODE_OF_CONDUCT|404)\.\w+$/;

export function positionOf(page: Page | undefined): number | undefined {
  return POSITIONS.map((name) => Number.parseFloat(stringOf(page?.fields[name]))).find(Number.isFinite);
}

/** As in `02-billing`. */
function numberIn(name: string): number {
  return withoutNumber(name) === name ? Infinity : Number.parseInt(name, 10);
}

/** Whether it was published at the help centre's own address. */
export function isFrontPage({ fields }: Page): boolean {
  return fields.slug === '/';
}

/** A section for each folder below `folder`. Its index comes first, then what has a position, then the rest by name. */
export function byFolders(
  pages: Page[],
  folders: ReadonlyMap<string, Folder> = new Map(),
  folder = '',
): Place[] {
  const within = pages.filter(({ file }) => liesIn(file, folder));
  const entries = Array.from(
    groupBy(within, ({ file }) => relativeTo(folder, file).split('/', 1)),
    ([name, group]): Entry => {
      const path = joinPath(folder, name);
      const page = group.find(({ file }) => file === path);
      if (page) {
        const isFront = isFrontPage(page);
        const position = isIndex(name)
          ? -Infinity
          : (positionOf(page) ?? (isFront ? -Infinity : numberIn(name)));
        const places = [{ page, section: [], isByName: position === Infinity }];
        return { name: withoutEnding(name), position, isFront, places };
      }
      const index = group.find(({ file }) => isIndex(file) && folderOf(file) === path);
      const { label = index?.title || toTitle(name), position = positionOf(index) ?? numberIn(name) } =
        folders.get(path) ?? {};
      // A folder that only keeps a page together with its pictures is no section.
      if (index && group.length === 1)
        return { name, position, places: [{ page: index, section: [], isByName: position === Infinity }] };
      return { name, position, places: under(label, byFolders(group, folders, path)) };
    },
  );
  return entries
    .sort(
      (a, b) =>
        a.position - b.position || Number(!a.isFront) - Number(!b.isFront) || BY_NAME.compare(a.name, b.name),
    )
    .flatMap(({ places }) => places);
}

export function under(label: string, places: Place[]): Place[] {
  return places.map((place) => ({ ...place, section: [label, ...place.section] }));
}

/** The folder that an archiver put around everything, or none. */
export function topFolder(paths: readonly string[]): string {
  const [top = ''] = paths[0]?.split('/') ?? [];
  return paths.every((path) => liesIn(path, top)) ? top : '';
}

/** The folder `docs` if all pages are in it, and otherwise `home`. */
export function rootOf({ paths }: Archive, home: string): string {
  const docs = joinPath(home, 'docs');
  const pages = paths.filter((path) => isDocument(path) && liesIn(path, home));
  const isAside = (path: string): boolean =>
    folderOf(path) === home && (HOUSEKEEPING.test(nameOf(path)) || /^readme/i.test(nameOf(path)));
  return pages.some((path) => liesIn(path, docs)) &&
    pages.every((path) => liesIn(path, docs) || isAside(path))
    ? docs
    : home;
}

export function plainFolders(archive: Archive): Layout {
  const home = topFolder(archive.paths);
  return {
    format: 'files',
    home,
    root: rootOf(archive, home),
    arrange: byFolders,
    oldPathsOf: ({ file, fields }) => [
      toOldPath(
        stringOf(fields.slug)
          ? joinPath(stringOf(fields.slug).startsWith('/') ? '' : folderOf(file), stringOf(fields.slug))
          : addressOf(file),
      ),
      ...(/\.html?$/i.test(file) ? [toOldPath(file)] : []),
    ],
  };
}
