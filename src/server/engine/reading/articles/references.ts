// An article is read before it or its pictures have an address here, so its HTML refers to them by key and by path.
import { element, type HtmlNode, parseHtml, toHtml } from '../tree.ts';
import { withoutLostPictures } from './lost-pictures.ts';

const ARTICLE = 'article:';
const PICTURE = 'picture:';

/** For an `href`. The anchor is the id that the heading will have on the answer's page. */
export function articleReference(key: string, anchor = ''): string {
  return `${ARTICLE}${encodeURIComponent(key)}${anchor && `#${anchor}`}`;
}

/** For a `src`. */
export function pictureReference(path: string): string {
  return `${PICTURE}${encodeURIComponent(path)}`;
}

export interface Addresses {
  /** The `href` of an article. `anchor` has no `#`, and may be empty. Without an address, the link's words stay. */
  article(key: string, anchor: string): string | undefined;
  /** The `src` of one of the archive's pictures. Without an address, it is left out. */
  picture(path: string): string | undefined;
}

export function resolveReferences(html: string, addresses: Addresses): string {
  function resolve(node: HtmlNode): HtmlNode[] {
    if (typeof node === 'string') return [node];
    const { tag, attributes } = node;
    const { href = '', src = '' } = attributes;
    const children = node.children.flatMap(resolve);
    if (tag === 'a' && href.startsWith(ARTICLE)) {
      const [key = '', anchor = ''] = href.slice(ARTICLE.length).split('#');
      const address = addresses.article(decodeURIComponent(key), anchor);
      return address ? [element(tag, children, { ...attributes, href: address })] : children;
    }
    if (tag === 'img' && src.startsWith(PICTURE)) {
      const address = addresses.picture(decodeURIComponent(src.slice(PICTURE.length)));
      return [element(tag, [], { ...attributes, src: address ?? '' })];
    }
    return [element(tag, children, attributes)];
  }
  return toHtml(withoutLostPictures(parseHtml(html).flatMap(resolve)));
}
