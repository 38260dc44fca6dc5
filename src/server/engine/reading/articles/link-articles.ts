import { normalizeLink } from '../../../../contract/links.ts';
import { groupBy } from '../../group-by.ts';
import { SECTION_LIST } from '../markdown/components.ts';
import { element, type HtmlElement, type HtmlNode, hasMedia, parseHtml, toHtml } from '../tree.ts';
import { absolute } from '../web/page.ts';
import type { Article } from './article.ts';
import { anchorKey } from './body.ts';
import { withoutLostPictures } from './lost-pictures.ts';
import {
  addressOf,
  decodePath,
  folderOf,
  isDocument,
  isIndex,
  joinPath,
  nameOf,
  toOldPath,
  withoutEnding,
} from './paths.ts';
import { articleReference, pictureReference } from './references.ts';
import type { Collection, Unlinked } from './unlinked.ts';

const WHOLE_ADDRESS = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
/** A help desk's number for an article, or Notion's code for a page. */
const ID = /\/articles?\/(\d+)|([\da-f]{32})(?:\.\w+)?$/;
/** Where site generators keep the files that they publish at the top. */
const ASSET_FOLDERS = ['', 'static', 'public'];

/** Links are often written on systems that tell neither case nor the two spellings of an accent apart. */
function folded(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

function pathIn(written: string): string {
  return decodePath(written.replace(/[?#].*/s, ''))
    .replaceAll('\\', '/')
    .replace(/^(?:@site|pathname:\/\/)/, '');
}

/** The paths in the archive that a link may mean, the likeliest first. */
function placesOf(path: string, from: Unlinked, roots: string[]): string[] {
  const fromRoots = roots.flatMap((root) => ASSET_FOLDERS.map((folder) => joinPath(root, folder, path)));
  // In HTML, links start from the page's address, which is a folder deeper than its file.
  const nearby = [joinPath(folderOf(from.path), path), joinPath(addressOf(from.path), path)];
  return (path.startsWith('/') ? fromRoots : [...nearby, ...fromRoots]).map(folded);
}

function createFinder({
  articles,
  roots,
  origin,
}: Collection): (href: string, from: Unlinked) => Unlinked | undefined {
  const byFile = groupBy(articles, ({ path }) => [
    folded(withoutEnding(path)),
    ...(isIndex(path) ? [folded(folderOf(path))] : []),
  ]);
  const byFolder = groupBy(articles, ({ path }) => [folded(folderOf(path))]);
  const byOldPath = groupBy(articles, ({ oldPaths }) => oldPaths.map(folded));
  const byId = groupBy(articles, ({ id }) => (id ? [id] : []));
  const first = (groups: Map<string, Unlinked[]>, keys: string[]): Unlinked | undefined =>
    keys.map((key) => groups.get(key)?.[0]).find(Boolean);

  return (href, from) => {
    const whole = WHOLE_ADDRESS.test(href) ? absolute(href, 'https://old.invalid') : undefined;
    const url = whole === undefined ? undefined : new URL(whole);
    const path = pathIn(url?.pathname ?? href);
    const [, number, code] = ID.exec(path) ?? [];
    const isOwn = !url || (origin !== undefined && url.host === new URL(origin).host);
    // A help desk answers under its maker's domain too, and only a short number could be another's.
    const id = code ?? (isOwn || Number(number) > 99_999 ? number : undefined);
    const identified = first(byId, id ? [id] : []);
    if (identified || !isOwn) return identified;
    if (!path) return from;
    const starts = path.startsWith('/') ? [''] : from.oldPaths.flatMap((own) => [folderOf(own), own]);
    const addresses = starts.map((start) => folded(toOldPath(start, addressOf(path))));
    const places = url ? [] : placesOf(path, from, roots);
    return first(byFile, places.map(withoutEnding)) ?? first(byOldPath, addresses) ?? first(byFolder, places);
  };
}

/** Turns links to the collection's articles, and its pictures among `paths`, into references. */
export function linkArticles(collection: Collection, paths: readonly string[]): Article[] {
  const { articles, roots, origin } = collection;
  const findArticle = createFinder(collection);
  const files = new Map(paths.map((path) => [folded(path), path]));
  const byName = groupBy(paths, (path) => [folded(nameOf(path))]);

  function findFile(written: string, from: Unlinked): string | undefined {
    const path = pathIn(written);
    // An archive may hold the pictures' folder in another place than the site did.
    const ending = folded(`/${path.replace(/^(?:\.{0,2}\/)+/, '')}`);
    const alike =
      byName.get(folded(nameOf(path)))?.filter((file) => folded(`/${file}`).endsWith(ending)) ?? [];
    return (
      placesOf(path, from, roots)
        .map((place) => files.get(place))
        .find(Boolean) ?? (alike.length === 1 ? alike[0] : undefined)
    );
  }

  function sectionList(from: Unlinked): HtmlElement {
    const within = articles.filter(
      (other) =>
        other !== from &&
        !other.withheld &&
        from.section.every((name, depth) => other.section[depth] === name),
    );
    const below = groupBy(within, (other) => [other.section[from.section.length] ?? other]);
    const links = [...below].map(([name, [first = from]]) =>
      element('a', [typeof name === 'string' ? name : first.title], { href: articleReference(first.key) }),
    );
    return element(
      'ul',
      links.map((link) => element('li', [link])),
    );
  }

  return articles.map((unlinked) => {
    const [pictures, missingPictures, brokenLinks] = [
      new Set<string>(),
      new Set<string>(),
      new Set<string>(),
    ];
    const isExported = !isDocument(unlinked.path);

    function picture({ attributes }: HtmlElement): HtmlNode[] {
      const { src = '', alt = '' } = attributes;
      // Its twin for the light theme stands beside it.
      if (/#(?:only-dark|gh-dark-mode-only)$/.test(src) || !src) return [];
      const file = /^(?:https?:|data:|\/\/)/i.test(src) ? undefined : findFile(src, unlinked);
      const outside = /^data:/i.test(src)
        ? src
        : absolute(src, isExported || src.startsWith('//') ? (origin ?? 'https:') : undefined);
      if (file) pictures.add(file);
      const address = file ? pictureReference(file) : outside?.match(/^(?:https?|data):.*/is)?.[0];
      if (address) return [element('img', [], { ...attributes, src: address })];
      missingPictures.add(src);
      return [element('img', [], { alt })];
    }

    function link(href: string, children: HtmlNode[]): HtmlNode[] {
      const target = findArticle(href, unlinked);
      if (target) {
        const anchor = target.body.anchors.get(anchorKey(decodePath(href.split('#')[1] ?? ''))) ?? '';
        if (target === unlinked) return anchor ? [element('a', children, { href: `#${anchor}` })] : children;
        // GitBook shows the title in place of a file's name.
        const isFileName = children.length === 1 && children[0] === nameOf(pathIn(href));
        return [
          element('a', isFileName ? [target.title] : children, {
            href: articleReference(target.key, anchor),
          }),
        ];
      }
      const file = WHOLE_ADDRESS.test(href) ? undefined : findFile(href, unlinked);
      if (file && hasMedia(children)) return children;
      // A path that is no article may still be a page of the old website.
      const isOldPage = href.startsWith('/') && !file && !/\.mdx?(?:$|#)/.test(href);
      const outside = isOldPage
        ? absolute(href, href.startsWith('//') ? 'https://old.invalid' : origin)
        : !file && !href.startsWith('/') && normalizeLink(href);
      if (outside) return [element('a', children, { href: outside })];
      brokenLinks.add(href);
      return children;
    }

    function rewrite(node: HtmlNode): HtmlNode[] {
      if (typeof node === 'string') return [node];
      if (node.tag === 'img') return picture(node);
      if (SECTION_LIST in node.attributes) return [sectionList(unlinked)];
      const children = node.children.flatMap(rewrite);
      if (node.tag === 'p' && children.length === 0) return [];
      if (node.tag !== 'a') return [element(node.tag, children, node.attributes)];
      const href = node.attributes.href?.trim();
      return href && children.length > 0 ? link(href, children) : children;
    }

    const { body, path: _path, id: _id, ...article } = unlinked;
    const html = toHtml(withoutLostPictures(parseHtml(body.html).flatMap(rewrite)));
    return {
      ...article,
      html,
      pictures: [...pictures],
      missingPictures: [...missingPictures],
      brokenLinks: [...brokenLinks],
    };
  });
}
