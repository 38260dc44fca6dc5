import { collapseSpace, htmlToText, textOf } from '../plain-text.ts';
import type { HtmlNode } from '../tree.ts';
import { framedBody } from '../web/frame.ts';
import { isSiteWide } from '../web/furniture.ts';
import type { WebPage } from '../web/page.ts';
import { keyOf, SEPARATOR, siteNames } from '../web/title.ts';
import { findOutermost, without } from '../web/walk.ts';
import { ownOrganisations, textIn } from './structured.ts';

const MOST_NAME_CHARS = 80;

/** The part of the title that the page repeats in its logo, its copyright line or its host name. */
function nameInTitle(page: WebPage): string | undefined {
  const shown = [...siteNames(page), ...(textOf([page.body]).match(/(?:©|copyright).*/gi) ?? []).map(keyOf)];
  const parts = page.title
    .split(SEPARATOR)
    .filter((part) => keyOf(part).length > 2)
    .sort((a, b) => b.length - a.length);
  return parts.find(
    (part) =>
      shown.some((name) => name.includes(keyOf(part))) &&
      !/^\W*(?:home|home ?page|start|startseite|accueil|in[ií]cio)\W*$/i.test(part),
  );
}

function firstText(node: HtmlNode): string {
  return typeof node === 'string' ? node.trim() : (node.children.map(firstText).find(Boolean) ?? '');
}

/** The part of the title that opens the header. */
function nameInHeader(page: WebPage): string | undefined {
  const body = framedBody(page);
  const [header] = findOutermost(body, (node) => isSiteWide(node, body));
  const first = header ? firstText(without(header, ({ tag }) => tag === 'a')) : '';
  return page.title.split(SEPARATOR).find((part) => keyOf(part).length > 2 && keyOf(part) === keyOf(first));
}

/** What the business calls itself, or nothing. */
export function nameOf(page: WebPage): string {
  const marked = ownOrganisations(page).map(({ name }) => htmlToText(textIn(name) ?? ''));
  const copyright =
    /(?:©|Copyright)[\s©]*(?:\d{4}[\s,–-]*){0,3}(?!All|Tous|Todos|Copyright)(\p{Lu}[\p{L}&'’-]*(?: (?:&|of|de|\p{Lu}[\p{L}&'’-]*)){0,5}?)(?=[.,|\n]| [-–|·\d]| All| Tous| Todos|$)/u;
  const names = [
    page.siteName,
    ...marked.filter((name) => keyOf(page.title).includes(keyOf(name))),
    nameInTitle(page),
    ...marked,
    copyright.exec(textOf([page.body]))?.[1],
    nameInHeader(page),
  ];
  // A slogan often follows the name.
  return (
    names
      .map((name) => collapseSpace(name?.split(/ [|·•] /)[0] ?? ''))
      .find((name) => name && name.length <= MOST_NAME_CHARS) ?? ''
  );
}
