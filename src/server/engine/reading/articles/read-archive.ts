import { unreadable } from '../refusals.ts';
import { fitSectionNames } from '../section-names.ts';
import type { Archive, Article, HelpCentre } from './article.ts';
import { collectFiles, listFiles } from './from-files.ts';
import { collectExport } from './help-desks.ts';
import { docusaurus } from './layouts/docusaurus.ts';
import { plainFolders } from './layouts/folders.ts';
import { gitbook } from './layouts/gitbook.ts';
import type { Layout } from './layouts/layout.ts';
import { mkdocs } from './layouts/mkdocs.ts';
import { notion } from './layouts/notion.ts';
import { linkArticles } from './link-articles.ts';

/** What archivers and programmers' tools leave beside the files. */
const CLUTTER = /(?:^|\/)(?:(?:__MACOSX|node_modules|\.git|\.github)\/|\._|\.DS_Store$|Thumbs\.db$)/;
const OTHER_DOCUMENT = /\.(?:pdf|docx?|xlsx?|odt|rst|adoc|zip)$/i;

async function findLayout(archive: Archive): Promise<Layout> {
  for (const tool of [mkdocs, docusaurus, notion, gitbook]) {
    const layout = await tool(archive);
    if (layout) return layout;
  }
  return plainFolders(archive);
}

/** A site has two levels of sections. An outer one that holds everything gives way first, then the inner ones are joined. */
export function inTwoLevels(articles: Article[]): Article[] {
  const outer = new Set(articles.flatMap(({ section }) => section.slice(0, 1)));
  if (outer.size === 1 && articles.some(({ section }) => section.length > 2))
    return inTwoLevels(articles.map((article) => ({ ...article, section: article.section.slice(1) })));
  return articles.map((article) => ({ ...article, section: fitSectionNames(article.section) }));
}

/** The articles of a help centre, from the files that its tool keeps or exports. */
export async function readArchive(whole: Archive): Promise<HelpCentre> {
  const paths = whole.paths.filter((path) => !CLUTTER.test(path)).sort();
  const archive: Archive = { paths, read: (path) => whole.read(path) };
  const layout = await findLayout(archive);
  const exported = layout.format === 'files' ? await collectExport(archive) : undefined;
  const collection = exported?.articles.length ? exported : await collectFiles(archive, layout);
  const notes = [...new Set([...(exported?.notes ?? []), ...collection.notes])];
  if (collection.articles.length === 0) {
    const expected =
      'Askwell reads Markdown, MDX and HTML files, and the exports of Zendesk, Intercom and Help Scout.';
    throw unreadable(['This archive holds no articles.', expected, ...notes.slice(0, 3)].join(' '));
  }

  // Two files may differ only in their endings.
  const keys = new Set<string>();
  for (const article of collection.articles) {
    if (keys.has(article.key)) article.key = article.source;
    keys.add(article.key);
  }
  const others = paths.filter((path) => OTHER_DOCUMENT.test(path));
  return {
    format: collection === exported ? exported.format : layout.format,
    articles: inTwoLevels(linkArticles(collection, paths)),
    notes: [
      ...notes,
      ...(others.length > 0 ? [`These files are no articles, and were left out: ${listFiles(others)}.`] : []),
    ],
  };
}
