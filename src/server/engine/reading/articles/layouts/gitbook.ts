import { readMarkdown } from '../../markdown/read-markdown.ts';
import { fieldsOf, stringOf } from '../../markdown/script.ts';
import { element, type HtmlElement, parseHtml } from '../../tree.ts';
import { findOutermost, headingRank, isElement, lineOf, without } from '../../web/walk.ts';
import type { Archive } from '../article.ts';
import { addressOf, decodePath, findTopmost, folderOf, joinPath, relativeTo, toOldPath } from '../paths.ts';
import type { Page } from '../read-page.ts';
import { byFolders, under } from './folders.ts';
import { type Layout, type Place, readSettings, readText } from './layout.ts';

const isList = ({ tag }: HtmlElement): boolean => tag === 'ul' || tag === 'ol';

/** In the summary, a heading names a group of pages, and a page with a list under it leads a section. */
function arrange(summary: string, pages: Page[]): Place[] {
  const byFile = new Map(pages.map((page) => [page.file, page]));

  function placesOf(list: HtmlElement): Place[] {
    return list.children.filter(isElement).flatMap((item) => {
      const own = without(item, isList);
      const [link] = findOutermost(own, ({ tag }) => tag === 'a');
      const page = byFile.get(joinPath(decodePath(link?.attributes.href ?? '')));
      const places = page ? [{ page, section: [], label: lineOf(own) }] : [];
      const below = findOutermost(item, isList).flatMap(placesOf);
      return below.length > 0 ? under(lineOf(own), [...places, ...below]) : places;
    });
  }

  let group = '';
  return parseHtml(readMarkdown(summary).html).flatMap((block) => {
    if (!isElement(block)) return [];
    if (headingRank(block) > 1 || block.tag === 'hr') group = lineOf(block);
    const places = placesOf(isList(block) ? block : element('ul', [element('li', [block])]));
    return group ? under(group, places) : places;
  });
}

export async function gitbook(archive: Archive): Promise<Layout | undefined> {
  const settingsPath = findTopmost(archive.paths, /^\.gitbook\.ya?ml$/);
  const notes: string[] = [];
  const settings = await readSettings(archive, settingsPath, notes);
  const named = joinPath(folderOf(settingsPath ?? ''), stringOf(settings.root));
  const summaryName = stringOf(fieldsOf(settings.structure).summary) || 'SUMMARY.md';
  const summaryPath = settingsPath
    ? archive.paths.find((path) => path === joinPath(named, summaryName))
    : findTopmost(archive.paths, /^SUMMARY\.md$/);
  const assets = archive.paths.find((path) => /(?:^|\/)\.gitbook\//.test(path));
  if (!settingsPath && !summaryPath && !assets) return undefined;
  const root = settingsPath
    ? named
    : folderOf(summaryPath ?? assets?.replace(/(?<=\.gitbook)\/.*/, '') ?? '');
  const summary = await readText(archive, summaryPath);
  const redirects = Object.entries(fieldsOf(settings.redirects));

  return {
    format: 'gitbook',
    notes,
    home: settingsPath ? folderOf(settingsPath) : root,
    root,
    dialect: 'plain',
    isPart: (file) => file === relativeTo(root, summaryPath ?? ''),
    arrange(pages) {
      const listed = arrange(summary, pages);
      // GitBook publishes only what the summary lists.
      const others = byFolders(pages).map(
        (place): Place => (listed.length > 0 ? { ...place, withheld: 'unlisted' } : place),
      );
      return [...listed, ...others];
    },
    oldPathsOf: ({ file }) =>
      [
        addressOf(file),
        ...redirects.filter(([, to]) => joinPath(stringOf(to)) === file).map(([from]) => from),
      ].map((path) => toOldPath(path)),
  };
}
