import type { HelpCentre } from '../articles/article.ts';
import { listFiles } from '../articles/from-files.ts';
import { linkArticles } from '../articles/link-articles.ts';
import { nameOf, pathOfUrl } from '../articles/paths.ts';
import { inTwoLevels } from '../articles/read-archive.ts';
import type { Unlinked } from '../articles/unlinked.ts';
import { describeLeftOut } from '../left-out.ts';
import { unreadable } from '../refusals.ts';
import { keyOf, numbered, pathOf } from './addresses.ts';
import type { Outline } from './outline.ts';
import type { ServedPage } from './served-page.ts';

export interface Served {
  /** The address under which all of it lies. */
  home: string;
  pages: ServedPage[];
  outline: Outline;
}

function isNumberedArticle({ url }: ServedPage): boolean {
  return numbered(url)?.kind.startsWith('article') ?? false;
}

/** The surest sign that any page has is asked of them all, which keeps out a blog or a front page beside the articles. */
function chooseArticles(pages: ServedPage[]): ServedPage[] {
  const written = pages.filter(({ body }) => body);
  const marked = written.filter(({ isMarked }) => isMarked);
  return [written.filter(isNumberedArticle), marked].find(({ length }) => length > 0) ?? written;
}

export function gatherArticles({ home, pages, outline }: Served): Omit<HelpCentre, 'format'> {
  const candidates = chooseArticles(pages);
  const chosen = candidates.filter(({ version }) => version === candidates[0]?.version);
  if (chosen.length === 0) {
    throw unreadable(
      'No articles were found at this address. If the help centre is built by JavaScript or needs a sign-in, please import its export as a ZIP.',
    );
  }
  const titles = new Map(pages.map(({ url, title }) => [keyOf(url), title]));
  const isHome = (address: string): boolean =>
    `${pathOf(home)}/`.startsWith(`${pathOf(address).replace(/\/$/, '')}/`);
  const homeKey = keyOf(home);

  function sectionOf({ url, groups, crumbs }: ServedPage): string[] {
    const trail = crumbs.filter((crumb) => !crumb.url || !isHome(crumb.url)).map(({ name }) => name);
    const listing = outline.listedOn.get(keyOf(url));
    const listed = listing && listing !== homeKey ? [titles.get(listing) ?? ''] : [];
    const isInMenu = outline.byMenus.includes(keyOf(url));
    return [groups, trail].find(({ length }) => length > 0) ?? (isInMenu ? [] : listed);
  }

  function toUnlinked(page: ServedPage): Unlinked {
    const { url, title, body, isUnlisted } = page;
    const id = isNumberedArticle(page) ? numbered(url)?.id : undefined;
    const path = pathOf(url);
    const key = id ? `article:${id}` : path.slice(pathOf(home).length).replace(/^\//, '') || 'index';
    const served = pathOfUrl(url) ?? path;
    // A front page's address ends in the name of the whole help centre, such as `docs`.
    const name = key === 'index' ? '' : nameOf(path);
    return {
      key,
      id,
      source: url,
      path: key,
      title,
      slug: (id ? name.replace(/^\d+-?/, '') : name) || title,
      section: sectionOf(page),
      isPlaced: outline.byMenus.includes(keyOf(url)),
      body: body ?? { html: '', anchors: new Map() },
      // Help desks answer to the number alone, too.
      oldPaths: [...new Set([served, id ? path.replace(/(\/\d+)-[^/]*$/, '$1') : path])],
      ...(isUnlisted && { withheld: 'unlisted' }),
      tags: [],
      notes: describeLeftOut(body?.leftOut ?? []),
    };
  }

  const order = [...new Set([...outline.byMenus, ...outline.byListings, ...titles.keys()])];
  const ranks = new Map(order.map((key, rank) => [key, rank]));
  const rankOf = ({ url }: ServedPage): number => ranks.get(keyOf(url)) ?? 0;
  const articles = chosen.toSorted((a, b) => rankOf(a) - rankOf(b)).map(toUnlinked);
  const taken = new Set(chosen);
  const others = pages.filter(
    (page) => page.body && !taken.has(page) && !numbered(page.url) && !isHome(page.url),
  );
  return {
    articles: inTwoLevels(linkArticles({ articles, roots: [], origin: new URL(home).origin, notes: [] }, [])),
    notes:
      others.length > 0
        ? [
            `These pages are no articles, or are of another version, and were left out: ${listFiles(others.map(({ url }) => pathOf(url)))}.`,
          ]
        : [],
  };
}
