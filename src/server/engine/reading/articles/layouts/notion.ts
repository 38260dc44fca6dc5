import { groupBy } from '../../../group-by.ts';
import type { Archive } from '../article.ts';
import { folderOf, joinPath, nameOf, toOldPath, withoutEnding } from '../paths.ts';
import type { Page } from '../read-page.ts';
import { topFolder, under } from './folders.ts';
import { type Layout, type Place, readText } from './layout.ts';
import { type Database, readDatabase } from './notion-databases.ts';

/** Notion ends the name of each page, and of older exports' folders, in the page's code. */
const CODE = / ([\da-f]{32})$/;
const SHEET = / [\da-f]{32}(?:_all)?\.csv$/;

function codeOf(path: string): string | undefined {
  return CODE.exec(withoutEnding(path))?.[1];
}

/** A page's subpages lie in a folder of its name, and come in the order in which it links to them. */
function arrange(pages: Page[]): Place[] {
  const byFolder = groupBy(pages, ({ file }) => [folderOf(file)]);
  const placed = new Set<string>();

  function placesIn(folder: string, parent?: Page): Place[] {
    if (placed.has(folder)) return [];
    placed.add(folder);
    const rank = ({ file }: Page): number =>
      (parent?.body.html.indexOf(codeOf(file) ?? file) ?? -1) + 1 || Number.MAX_VALUE;
    const ranked = (byFolder.get(folder) ?? [])
      .map((page) => ({ page, rank: rank(page) }))
      .sort((a, b) => a.rank - b.rank);
    return ranked.flatMap(({ page, rank }) => {
      const name = withoutEnding(page.file);
      const below = [name, name.replace(CODE, '')].flatMap((own) => placesIn(own, page));
      const label = nameOf(name).replace(CODE, '');
      const place = { page, section: [], label, isByName: rank === Number.MAX_VALUE };
      return below.length > 0 ? under(page.title || label, [place, ...below]) : [place];
    });
  }

  // The pages of a database lie in a folder that no page stands for.
  return [...byFolder.keys()].sort().flatMap((folder) => {
    const places = placesIn(folder);
    return folder ? under(nameOf(folder).replace(CODE, ''), places) : places;
  });
}

/** Each by the folder of its pages. The sheet of all rows comes after that of one view, and takes its place. */
async function readDatabases(archive: Archive): Promise<Map<string, Database>> {
  const databases = new Map<string, Database>();
  for (const path of archive.paths.filter((path) => SHEET.test(path)).sort()) {
    const folder = path.replace(/(?:_all)?\.csv$/, '');
    const database = readDatabase(await readText(archive, path));
    databases.set(folder, database).set(folder.replace(CODE, ''), database);
  }
  return databases;
}

export async function notion(archive: Archive): Promise<Layout | undefined> {
  const { paths } = archive;
  if (!paths.some((path) => path !== withoutEnding(path) && codeOf(path))) return undefined;
  const home = topFolder(paths);
  const databases = await readDatabases(archive);
  return {
    format: 'notion',
    home,
    root: home,
    dialect: 'plain',
    isPart: (file) => file === 'index.html',
    complete: (page) => databases.get(folderOf(joinPath(home, page.file)))?.(page) ?? page,
    arrange,
    oldPathsOf: ({ file }) => [toOldPath(withoutEnding(nameOf(file)).replace(/[^\p{L}\p{N}]+/gu, '-'))],
    idOf: ({ file }) => codeOf(file),
  };
}
