import { setTimeout } from 'node:timers/promises';
import { storable } from '../../../contract/fields.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { WebsiteScan } from '../../../contract/transfer.ts';
import type { Link } from '../../engine/reading/web/links.ts';
import { withoutTracking } from '../../engine/reading/web/tracking.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { StatusError } from '../../platform/fetch/guarded-fetch.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { inBatches } from '../../platform/time/batches.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { fetchSource, nameInAddress, readLinks } from './readers.ts';
import { fetchRobots, type Robots } from './robots.ts';
import { listSitemapPages } from './sitemaps.ts';
import { listCardsByPage } from './website.service.ts';
import {
  isOnWebsite,
  languageFolder,
  PRIORITY_OF_PLACE,
  pageKey,
  priorityOf,
  SUGGESTED,
  WORTH_READING,
} from './website-pages.ts';

/** The owner is waiting, so only the likeliest pages are opened for their links. */
const MAX_VISITS = 30;
const MAX_SECONDS = 40;
const MAX_HOSTS = 4;
/** Past this many pages only likely ones are noted, and past twice as many none. */
const MAX_REMEMBERED = 2000;
const MAX_SUGGESTED = 50;

interface Found {
  url: string;
  title: string;
  priority: number;
  disallowed: boolean;
  visited: boolean;
  isPost?: boolean;
}

interface Crawl {
  deps: Deps;
  signal: AbortSignal;
  website: string;
  language: string | undefined;
  /** The folders, such as `fr`, that say the same again in another language. */
  translations: Set<string>;
  found: Map<string, Found>;
  /** By host, without `www`. */
  robots: Map<string, Robots>;
}

function hostKey(url: string): string {
  return pageKey(new URL(url).origin);
}

async function add(
  { deps, signal, website, found, robots }: Crawl,
  links: Link[],
  least = PRIORITY_OF_PLACE.elsewhere,
): Promise<void> {
  for await (const batch of inBatches(links)) {
    for (const { url, label } of batch.filter((link) => isOnWebsite(link.url, website))) {
      const known = found.get(pageKey(url));
      const priority = priorityOf(url, label, least);
      if (known) {
        known.title ||= label;
        known.priority = Math.max(known.priority, priority);
        continue;
      }
      if (!robots.has(hostKey(url)) && robots.size < MAX_HOSTS && priority >= SUGGESTED) {
        robots.set(hostKey(url), await fetchRobots(deps, new URL(url).origin, signal));
      }
      const allowed = robots.get(hostKey(url))?.allows(url);
      if (allowed === undefined || found.size >= (priority >= SUGGESTED ? 2 : 1) * MAX_REMEMBERED) continue;
      found.set(pageKey(url), {
        url: withoutTracking(url),
        title: label,
        priority,
        disallowed: !allowed,
        visited: false,
      });
    }
  }
}

function mayVisit({ website, robots }: Crawl, url: string): boolean {
  return isOnWebsite(url, website) && robots.get(hostKey(url))?.allows(url) === true;
}

async function addSitemaps(crawl: Crawl, declared: string[]): Promise<void> {
  const addresses = declared.length > 0 ? declared : [new URL('/sitemap.xml', crawl.website).href];
  const options = { most: 2 * MAX_REMEMBERED, signal: crawl.signal };
  for await (const pages of listSitemapPages(crawl.deps, addresses, options)) {
    await add(
      crawl,
      pages.map((page) => ({ url: page, label: '' })),
    );
  }
}

async function visit(crawl: Crawl, page: Found): Promise<void> {
  page.visited = true;
  const { deps, signal, found, robots } = crawl;
  await setTimeout(
    Math.min(robots.get(hostKey(page.url))?.delaySeconds ?? 0, MAX_SECONDS) * SECOND,
    undefined,
    { signal },
  );
  try {
    const source = await fetchSource(deps, page.url, {
      signal,
      seconds: 10,
      mayFollow: (url) => mayVisit(crawl, url),
    });
    const target = found.get(pageKey(source.url));
    // Two addresses of one page are listed once.
    if (target && target !== page) page.priority = -Infinity;
    if (!/html/i.test(source.contentType ?? '')) return;
    const { title, language, isPost, links } = await readLinks(source);
    const folder = languageFolder(page.url);
    if (folder && language && crawl.language && language !== crawl.language && folder.startsWith(language))
      crawl.translations.add(folder);
    page.isPost = isPost;
    page.title = title || page.title;
    await add(crawl, links);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    if (error instanceof StatusError && error.isGone) page.priority = -Infinity;
  }
}

function ranked({ found, translations }: Crawl): Found[] {
  return [...found.values()]
    .filter(({ priority }) => priority > -Infinity)
    .map((page) => {
      // Some themes mark every page as a post, so the mark counts only outside of the menu.
      const isPost = page.isPost && page.priority < PRIORITY_OF_PLACE.home;
      const isMinor = isPost || translations.has(languageFolder(page.url) ?? '');
      return isMinor && page.priority < Infinity ? Object.assign(page, { priority: 0 }) : page;
    })
    .sort((a, b) => b.priority - a.priority);
}

/** Every page that may hold a customer's fact, or where those are too many, the ones that the website puts forward. */
function tick(pages: Found[]): Set<string> {
  const worthy = pages.filter(({ priority, disallowed }) => priority >= WORTH_READING && !disallowed);
  const chosen =
    worthy.length <= MAX_SUGGESTED ? worthy : worthy.filter(({ priority }) => priority >= SUGGESTED);
  return new Set(chosen.slice(0, MAX_SUGGESTED).map(({ url }) => url));
}

/** Lists a website's pages, the likeliest first. The address that the owner typed is read whatever robots.txt says. */
export async function scanWebsite(
  deps: Deps,
  { scope, payload, signal, progress }: JobRun<'scan-website'>,
): Promise<WebsiteScan> {
  const start = await fetchSource(deps, payload.url, { signal });
  const { title, language, links } = await readLinks(start);
  const robots = await fetchRobots(deps, new URL(start.url).origin, signal);
  const first = {
    url: withoutTracking(start.url),
    title,
    priority: Infinity,
    disallowed: false,
    visited: true,
  };
  const crawl: Crawl = {
    deps,
    signal,
    website: start.url,
    language,
    translations: new Set(),
    found: new Map([[pageKey(start.url), first]]),
    robots: new Map([[hostKey(start.url), robots]]),
  };
  const deadline = Date.now() + MAX_SECONDS * SECOND;
  await add(crawl, links, PRIORITY_OF_PLACE.home);
  await add(
    crawl,
    links.filter(({ inMenu }) => inMenu),
    PRIORITY_OF_PLACE.menu,
  );
  await addSitemaps(crawl, robots.sitemaps);

  for (let visits = 1; visits < MAX_VISITS && Date.now() < deadline; visits++) {
    const waiting = ranked(crawl).filter(
      ({ url, visited, disallowed }) => !visited && !disallowed && !/\.(?:pdf|docx)$/i.test(url),
    );
    if (!waiting[0]) break;
    await progress(visits, Math.min(MAX_VISITS, visits + waiting.length));
    await visit(crawl, waiting[0]);
  }

  const cards = await listCardsByPage(deps, scope);
  const pages = ranked(crawl).slice(0, LIMITS.crawlPages);
  const ticked = tick(pages);
  return {
    pages: pages.map(({ url, title, disallowed }) => ({
      url,
      title: storable((title || nameInAddress(url) || new URL(url).host).slice(0, LIMITS.titleChars)),
      suggested: ticked.has(url),
      disallowed,
      hasCard: cards.has(pageKey(url)),
    })),
  };
}
