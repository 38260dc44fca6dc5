import { decodeHtml } from '../decode.ts';
import type { Source } from '../source.ts';
import type { HtmlElement } from '../tree.ts';
import { framedBody } from './frame.ts';
import { isSiteWide } from './furniture.ts';
import { absolute, metaOf, parsePage } from './page.ts';
import { languageOf } from './page-language.ts';
import { titleOf } from './title.ts';
import { findAll, findOutermost, lineOf } from './walk.ts';

export interface Link {
  url: string;
  label: string;
}

/** Far more than a crawl lists, and few enough to sort without holding up the server. */
const MAX_LINKS = 3000;

export interface PageLinks {
  title: string;
  language: string | undefined;
  /** The page marks itself as a dated post. */
  isPost: boolean;
  links: (Link & { inMenu: boolean })[];
}

export function readLinks({ bytes, contentType, url }: Source): PageLinks {
  const page = parsePage(decodeHtml(bytes, contentType), url);
  const anchorsIn = (root: HtmlElement): HtmlElement[] =>
    findAll(root, ({ tag }) => tag === 'a' || tag === 'area');
  const body = framedBody(page);
  const menu = new Set(findOutermost(body, (node) => isSiteWide(node, body)).flatMap(anchorsIn));
  const links = anchorsIn(body)
    .slice(0, MAX_LINKS)
    .flatMap((anchor) => {
      const target = absolute(anchor.attributes.href, page.base);
      return target ? [{ url: target, label: lineOf(anchor), inMenu: menu.has(anchor) }] : [];
    });
  const isPost =
    page.structured.some((json) => /"(?:BlogPosting|NewsArticle)"/.test(json)) ||
    metaOf(page, 'article:published_time') !== undefined;
  return { title: titleOf(page), language: languageOf(page), isPost, links };
}
