import { type Body, readBody } from '../articles/body.ts';
import { decodeHtml } from '../decode.ts';
import { collapseSpace } from '../plain-text.ts';
import type { Source } from '../source.ts';
import { element, type HtmlElement, type HtmlNode } from '../tree.ts';
import { framedBody } from '../web/frame.ts';
import { isMain, ownWords, withoutFurniture } from '../web/furniture.ts';
import { absolute, metaOf, parsePage, type WebPage } from '../web/page.ts';
import { withTabsAsSections } from '../web/tabs.ts';
import { titleOf } from '../web/title.ts';
import {
  contains,
  findAll,
  findOutermost,
  isElement,
  lineOf,
  namesOf,
  prose,
  weigh,
  without,
} from '../web/walk.ts';
import { keyOf, numbered, pathOf, toPageAddress } from './addresses.ts';
import { crumbsOf, isMenu, isTrail, linksIn, menuOf, type Resolve } from './navigation.ts';

/** One page of a published help centre. */
export interface ServedPage {
  url: string;
  title: string;
  language: string;
  /** Of the product that it describes, where the help centre has several. */
  version: string;
  /** Absent if the page only leads to others. */
  body?: Body;
  /** Whether it holds its text where a help desk or a site generator puts an article's. */
  isMarked: boolean;
  isUnlisted: boolean;
  /** The groups around it in its menu. */
  groups: string[];
  /** The breadcrumbs that lead to it. */
  crumbs: { name: string; url: string | undefined }[];
}

export interface Ways {
  all: string[];
  /** In the menu that lists the page itself. */
  menu: string[];
  /** In its content. */
  listed: string[];
}

/** Zendesk and Intercom, Help Scout, Docusaurus, and Material for MkDocs. */
const ARTICLE = /^(?:article-body|full-article|theme-doc-markdown|md-content-inner)$/;
/** What these put inside the article that is not of it. */
const TRIMMING = /^(?:print-article|md-source-file|md-feedback|md-tags|related-articles)$/;

function findMarked(body: HtmlElement): HtmlElement | undefined {
  const [named] = findOutermost(
    body,
    (node) => node.attributes.itemprop === 'articleBody' || namesOf(node).some((name) => ARTICLE.test(name)),
  );
  // GitBook names its parts only by their looks.
  const [main] = findOutermost(body, isMain);
  const isBlocks = (node: HtmlElement): boolean =>
    node.tag === 'div' && namesOf(node).includes('whitespace-pre-wrap');
  return (
    named ??
    (main && contains(main, ({ tag }) => tag === 'header') ? findOutermost(main, isBlocks)[0] : undefined)
  );
}

function findContent(page: WebPage): HtmlElement {
  const bare = withoutFurniture(withTabsAsSections(framedBody(page)));
  const [main = bare] = findOutermost(bare, isMain);
  const [article] = findOutermost(main, (node) => node.tag === 'article' && prose(node) > prose(main) * 0.6);
  return article ?? main;
}

function isTrimming(node: HtmlElement): boolean {
  const isControl =
    node.tag === 'form' ||
    (node.tag === 'button' && node.attributes.role !== 'tab' && !('aria-expanded' in node.attributes));
  return (
    isControl || node.tag === 'nav' || isTrail(node) || namesOf(node).some((name) => TRIMMING.test(name))
  );
}

function withWholeAddresses(node: HtmlNode, base: string | undefined): HtmlNode {
  if (!isElement(node)) return node;
  const { href, src: shown, 'data-src': src = shown } = node.attributes;
  return element(
    node.tag,
    node.children.map((child) => withWholeAddresses(child, base)),
    {
      ...node.attributes,
      ...(href && !href.startsWith('#') && { href: absolute(href, base) ?? '' }),
      ...(src && { src: absolute(src, base) ?? '' }),
    },
  );
}

/** Intercom and GitBook show an article's description under its title, apart from its text. */
function leadOf(page: WebPage, content: HtmlElement, title: string): HtmlElement[] {
  const description = collapseSpace(metaOf(page, 'description') ?? '');
  if (!description || description === title || lineOf(content).includes(description)) return [];
  const [main] = findOutermost(page.body, isMain);
  const isShown = main && contains(main, (node) => node.size < 1000 && lineOf(node) === description);
  return isShown ? [element('p', [description])] : [];
}

function headingOf(page: WebPage, content: HtmlElement, url: string): string {
  const [main] = findOutermost(page.body, isMain);
  const [heading] = findAll(main ?? content, ({ tag }) => tag === 'h1');
  // It is read as a body's would be, without its link to itself.
  const shown = heading ? readBody([heading]).heading : '';
  const named = titleOf(page);
  // In a help desk's editor, an author can give any heading the top level.
  const isAuthors = numbered(url) && !named.includes(shown) && contains(content, (node) => node === heading);
  return (!isAuthors && shown) || named;
}

export function readServedPage({ bytes, contentType, url }: Source & { url: string }): {
  page: ServedPage;
  ways: Ways;
} {
  const page = parsePage(decodeHtml(bytes, contentType), url);
  const resolve: Resolve = ({ attributes: { href = '' } }) => {
    const address = href.startsWith('#') ? undefined : absolute(href, page.base);
    return address && /^https?:/.test(address) ? toPageAddress(address) : undefined;
  };
  const isOwn = (address: string): boolean => keyOf(address) === keyOf(toPageAddress(url));
  const marked = findMarked(page.body);
  const content = without(marked ?? findContent(page), isTrimming);
  const title = headingOf(page, content, url);
  const { text, linked, links } = weigh(content);
  const isListing = !marked && (text <= title.length || (links > 1 && linked > (text - title.length) * 0.4));
  const nodes = [...leadOf(page, content, title), ...content.children].map((node) =>
    withWholeAddresses(node, page.base),
  );
  const menu = menuOf(page.body, isOwn, resolve);
  const [main = page.body] = findOutermost(page.body, isMain);
  return {
    page: {
      url,
      title: title || pathOf(url),
      language: page.head.find(({ tag }) => tag === 'html')?.attributes.lang?.toLowerCase() ?? '',
      version: metaOf(page, 'docusaurus_version') ?? '',
      ...(!isListing && { body: readBody(nodes, title) }),
      isMarked: marked !== undefined,
      isUnlisted: /noindex/i.test(metaOf(page, 'robots') ?? ''),
      groups: menu.findLast((entry) => isOwn(entry.url))?.section ?? [],
      crumbs: crumbsOf(page.body, resolve).filter(
        (crumb, index, { length }) => index < length - 1 || (crumb.url ? !isOwn(crumb.url) : false),
      ),
    },
    ways: {
      all: linksIn(page.body, resolve),
      menu: menu.map((entry) => entry.url),
      listed: linksIn(
        without(ownWords(main), (node) => isMenu(node) || isTrail(node) || node.tag === 'footer'),
        resolve,
      ),
    },
  };
}
