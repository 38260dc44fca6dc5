import { storable } from '../../../../contract/fields.ts';
import { formatBytes, formatCount, LIMITS } from '../../../../contract/limits.ts';
import { decodeHtml, decodeText } from '../decode.ts';
import { describeLeftOut } from '../left-out.ts';
import { withheldBy } from '../markdown/front-matter.ts';
import { dialectOf } from '../markdown/read-markdown.ts';
import { fieldsOf, listOf, stringOf } from '../markdown/script.ts';
import { Refusal } from '../refusals.ts';
import type { Archive } from './article.ts';
import { byFolders, HOUSEKEEPING, isFrontPage } from './layouts/folders.ts';
import type { Layout, Place } from './layouts/layout.ts';
import {
  addressOf,
  folderOf,
  isDocument,
  joinPath,
  liesIn,
  nameOf,
  originOf,
  pathOfUrl,
  relativeTo,
  toTitle,
  withoutEnding,
} from './paths.ts';
import { type Page, readHtmlPage, readMarkdownPage } from './read-page.ts';
import type { Collection, Unlinked } from './unlinked.ts';

/** Front matter in which site generators name a page's address, or its earlier ones. */
const ADDRESS_FIELDS = ['permalink', 'url', 'aliases', 'redirect_from'];
const NAMED_FILES = 5;

const isHtml = (path: string): boolean => /\.html?$/i.test(path);

export function listFiles(paths: string[]): string {
  const more = paths.length - NAMED_FILES;
  return `${paths.slice(0, NAMED_FILES).join(', ')}${more > 0 ? ` and ${formatCount(more)} more` : ''}`;
}

function toUnlinked({ page, section, label, withheld: byMenu, isByName }: Place, layout: Layout): Unlinked {
  const { file, fields, body } = page;
  const id = layout.idOf?.(page);
  const named = ADDRESS_FIELDS.flatMap((name) => listOf(fields[name])).flatMap(
    (url) => pathOfUrl(stringOf(url)) ?? [],
  );
  const oldPaths = layout.oldPathsOf(page);
  const ownName = nameOf(addressOf(file));
  const title = page.title || label || stringOf(fields.sidebar_label) || toTitle(ownName || 'Home');
  const withheld = withheldBy(fields) ?? byMenu;
  // A front page's address ends in the name of the whole help centre, such as `docs`.
  const hasOwnAddress = Boolean(ownName || fields.slug) && !isFrontPage(page);
  return {
    key: id ?? withoutEnding(file),
    id,
    source: file,
    path: joinPath(layout.root, file),
    title,
    slug: (hasOwnAddress ? withoutEnding(nameOf(oldPaths[0] ?? '')).replace(`-${id}`, '') : '') || title,
    section,
    isPlaced: !isByName,
    body,
    oldPaths: [...new Set([...oldPaths, ...named])].filter((path) => path !== '/'),
    ...(withheld && { withheld }),
    tags: listOf(fields.tags)
      .map((tag) => stringOf(tag) || stringOf(fieldsOf(tag).label))
      .filter(Boolean),
    notes: describeLeftOut(body.leftOut),
  };
}

/** An article for each Markdown and HTML file that the layout takes for a page. */
export async function collectFiles(archive: Archive, layout: Layout): Promise<Collection> {
  const { home, root, format } = layout;
  const notes = [...(layout.notes ?? [])];
  const documents = archive.paths.filter(isDocument);
  const isPage = (path: string): boolean => {
    const file = relativeTo(root, path);
    return liesIn(path, root) && !/(?:^|\/)\./.test(file) && !layout.isPart?.(file);
  };

  // Any Markdown file may be drawn into any page, so all are read first.
  const texts = new Map<string, string>();
  const tooLarge: string[] = [];
  for (const path of documents.filter((each) => !isHtml(each))) {
    const bytes = await archive.read(path);
    if (bytes.length > LIMITS.cardBytes) tooLarge.push(path);
    else texts.set(path, storable(decodeText(bytes)));
  }
  // Without its settings, the signs in some of its files tell how all of them are to be read.
  const dialect = layout.dialect ?? [...texts.values()].map(dialectOf).find((told) => told !== 'plain');

  async function read(path: string): Promise<Page | undefined> {
    const file = relativeTo(root, path);
    if (isHtml(path)) return readHtmlPage(file, storable(decodeHtml(await archive.read(path))));
    const text = texts.get(path);
    const include = (written: string): string | undefined =>
      [folderOf(path), home, root]
        .map((folder) => texts.get(joinPath(folder, written.replace(/^@site/, ''))))
        .find((found) => found !== undefined);
    const options = { dialect: /\.mdx$/i.test(path) ? 'mdx' : dialect, include } as const;
    return text === undefined ? undefined : readMarkdownPage(file, text, options, format === 'gitbook');
  }

  const pages: Page[] = [];
  const isOwn = (path: string): boolean =>
    format === 'files' && folderOf(path) === home && HOUSEKEEPING.test(nameOf(path));
  for (const path of documents.filter((each) => isPage(each) && !isOwn(each))) {
    try {
      const page = await read(path);
      if (page) pages.push(layout.complete?.(page) ?? page);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notes.push(`${path} was left out. ${error.message}`);
    }
  }

  const places = new Map<Page, Place>();
  for (const place of [...layout.arrange(pages), ...byFolders(pages)])
    if (!places.has(place.page)) places.set(place.page, place);
  const aside = documents.filter((path) => !liesIn(path, root) || isOwn(path));
  if (aside.length > 0)
    notes.push(`These files are not among the help pages, and were left out: ${listFiles(aside)}.`);
  if (tooLarge.length > 0)
    notes.push(`Files of over ${formatBytes(LIMITS.cardBytes)} were left out: ${listFiles(tooLarge)}.`);
  return {
    articles: Array.from(places.values(), (place) => toUnlinked(place, layout)),
    roots: [root, home],
    origin: layout.origin ?? pages.map(({ fields }) => originOf(stringOf(fields.url))).find(Boolean),
    notes,
  };
}
