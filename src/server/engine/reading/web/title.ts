import type { HtmlElement } from '../tree.ts';
import { isMain } from './furniture.ts';
import { absolute, type WebPage } from './page.ts';
import { findAll, lineOf } from './walk.ts';

/** Captured, so that the parts that stay can be joined as they were. */
export const SEPARATOR = /( ?[|｜·•»] ?| (?:[-–—]|::) )/;
/** A site's name may hold a separator itself, as in "Acme - Fine Teas". */
const MOST_NAME_PARTS = 3;

export function keyOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** What the site calls itself: in its meta tags, in its links to its home page, and in its host name. */
export function siteNames({ body, base, siteName }: WebPage): Set<string> {
  const home = absolute('/', base);
  const leadsHome = ({ tag, attributes: { href } }: HtmlElement): boolean =>
    tag === 'a' && (href === '/' || (home !== undefined && absolute(href, base) === home));
  const labels = findAll(body, leadsHome).flatMap((link) => [
    lineOf(link),
    ...findAll(link, ({ tag }) => tag === 'img').map(({ attributes }) => attributes.alt ?? ''),
  ]);
  const host = home ? new URL(home).hostname.replace(/^www\./, '') : '';
  // The first label of "help.acme.com" names a part of the site, as a page's own title may.
  const domain = /([^.]+)(?:\.(?:com?|org|net))?\.[a-z]+$/.exec(host)?.[1] ?? '';
  return new Set([siteName, host, domain, ...labels].map(keyOf).filter(Boolean));
}

function withoutSiteName(title: string, names: Set<string>): string {
  const pieces = title.split(SEPARATOR);
  const isName = (some: string[]): boolean => names.has(keyOf(some.join('')));
  const counts = Array.from(
    { length: MOST_NAME_PARTS },
    (_, index) => 2 * (MOST_NAME_PARTS - index) - 1,
  ).filter((count) => count < pieces.length);
  if (isName(pieces)) return title;
  const atEnd = counts.find((count) => isName(pieces.slice(-count)));
  if (atEnd) return pieces.slice(0, -atEnd - 1).join('');
  const atStart = counts.find((count) => isName(pieces.slice(0, count)));
  return atStart ? pieces.slice(atStart + 1).join('') : title;
}

function headingsIn(root: HtmlElement): string[] {
  return findAll(root, ({ tag }) => tag === 'h1')
    .map(lineOf)
    .filter(Boolean);
}

/** The page's title without the site's name, wherever the page shows which part that is. */
export function titleOf(page: WebPage): string {
  const title = withoutSiteName(page.title, siteNames(page));
  const headings = headingsIn(page.body);
  // Outside the main part, a heading that ends the title may as well be the site's logo.
  const [main] = findAll(page.body, (node) => isMain(node) || node.tag === 'article');
  const ending = keyOf(title.split(SEPARATOR).at(-1) ?? '');
  const agreed =
    headings.find((heading) => title.toLowerCase().startsWith(heading.toLowerCase())) ??
    (main && ending ? headingsIn(main).find((heading) => keyOf(heading) === ending) : undefined);
  return agreed ?? (title || headings[0] || '');
}
