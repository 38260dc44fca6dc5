import { setTimeout } from 'node:timers/promises';
import { formatBytes, formatCount, LIMITS } from '../../../contract/limits.ts';
import { keyOf, numbered, pathOf, toPageAddress } from '../../engine/reading/published/addresses.ts';
import type { Served } from '../../engine/reading/published/gather.ts';
import { addToOutline, emptyOutline } from '../../engine/reading/published/outline.ts';
import type { ServedPage, Ways } from '../../engine/reading/published/served-page.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { StatusError } from '../../platform/fetch/guarded-fetch.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { fetchSource, readServedPage } from './readers.ts';
import { fetchRobots } from './robots.ts';
import { listSitemapPages } from './sitemaps.ts';
import { isOnWebsite } from './website-pages.ts';

const PARALLEL = 4;
const MOST_DELAY_SECONDS = 10;
const MOST_NOTES = 50;
/** A help desk's forum, tickets and people, its pictures, and files of any kind. */
const NO_ARTICLE =
  /\/hc\/(?:[^/]+\/)?(?:community|requests|profiles|related|change_language|\w+_attachments)(?:\/|$)|\/subscription$|\.(?:pdf|docx?|md|txt)$/;

/** The address under which the whole help centre lies, whichever of its pages was given. */
function homeOf({ url, isMarked }: ServedPage, { menu }: Ways): string {
  const { origin } = new URL(url);
  const desk = numbered(url);
  if (desk) return `${origin}${desk.base || '/'}`;
  const beside = isMarked ? menu.filter((link) => link.startsWith(`${origin}/`)) : [];
  const paths = [url, ...beside].map((link) =>
    new URL(link).pathname.replace(/\/(?:index\.\w+)?$/, '').split('/'),
  );
  const [own = []] = paths;
  const differs = own.findIndex((name, depth) => paths.some((path) => path[depth] !== name));
  return `${origin}${own.slice(0, differs < 0 ? undefined : differs).join('/') || '/'}`;
}

/** Reads every page of a help centre that its links or its sitemaps lead to, and that robots.txt allows. */
export async function crawlHelpCentre(
  deps: Deps,
  address: string,
  signal: AbortSignal,
  progress: (done: number, total: number) => Promise<void>,
): Promise<Served & { notes: string[] }> {
  const source = await fetchSource(deps, address, { signal });
  if (!/html/i.test(source.contentType ?? ''))
    throw new AppError(
      'unreadable',
      "This address leads to a file. Please give the help centre's front page.",
    );
  const first = await readServedPage({ ...source, url: toPageAddress(source.url) });
  const home = homeOf(first.page, first.ways);
  const { origin, host } = new URL(home);
  const robots = await fetchRobots(deps, origin, signal);
  const folder = pathOf(home).replace(/\/?$/, '/');
  const served: Served = { home, pages: [], outline: emptyOutline() };
  const [queued, read] = [new Set<string>(), new Set<string>()];
  const waiting: string[] = [];
  const notes: string[] = [];
  let [disallowed, bytes] = [0, 0];

  function liesWithin(url: string): boolean {
    const isOwn = isOnWebsite(url, home) && new URL(url).host === host;
    return isOwn && `${pathOf(url)}/`.startsWith(folder) && !NO_ARTICLE.test(new URL(url).pathname);
  }

  function queue(links: string[]): void {
    for (const url of new Set(links)) {
      if (queued.has(url) || !liesWithin(url) || queued.has(keyOf(url))) continue;
      queued.add(url).add(keyOf(url));
      if (robots.allows(url)) waiting.push(url);
      else disallowed++;
    }
  }

  function take({ page, ways }: typeof first): void {
    if (read.has(keyOf(page.url)) || page.language !== first.page.language) return;
    read.add(keyOf(page.url));
    bytes += page.body?.html.length ?? 0;
    if (bytes > LIMITS.textBytesPerSite)
      throw new AppError(
        'past_limit',
        `A site can have at most ${formatBytes(LIMITS.textBytesPerSite)} of text, and this help centre has more.`,
      );
    served.pages.push(page);
    addToOutline(served.outline, page, ways);
    queue([...ways.listed, ...ways.all]);
  }

  async function open(url: string): Promise<typeof first | undefined> {
    if (keyOf(url) === keyOf(first.page.url)) return first;
    try {
      const mayFollow = (next: string): boolean => liesWithin(next) && robots.allows(next);
      const page = await fetchSource(deps, url, { signal, mayFollow });
      if (!/html/i.test(page.contentType ?? '')) return undefined;
      return await readServedPage({ ...page, url: toPageAddress(page.url) });
    } catch (error) {
      if (!(error instanceof AppError) || error.code === 'unavailable' || signal.aborted) throw error;
      // The folder that holds the articles need not be a page itself.
      if (url !== home || !(error instanceof StatusError))
        notes.push(`${url} was left out. ${error.message}`);
      return undefined;
    }
  }

  let done = 0;
  async function readWaiting(): Promise<void> {
    while (done < Math.min(waiting.length, LIMITS.faqsPerSite)) {
      await progress(done, waiting.length);
      await setTimeout(Math.min(robots.delaySeconds, MOST_DELAY_SECONDS) * SECOND, undefined, { signal });
      const batch = waiting.slice(done, done + (robots.delaySeconds ? 1 : PARALLEL));
      done += batch.length;
      for (const opened of await Promise.all(batch.map(open))) if (opened) take(opened);
    }
  }

  queue([home, first.page.url]);
  await readWaiting();
  const sitemaps = [...robots.sitemaps, `${origin}${folder}sitemap.xml`, `${origin}/sitemap.xml`];
  for await (const pages of listSitemapPages(deps, sitemaps, { most: LIMITS.faqsPerSite, signal }))
    queue(pages.filter((url) => URL.canParse(url)).map(toPageAddress));
  await readWaiting();

  if (disallowed > 0 && served.pages.length === 0)
    throw new AppError(
      'unreadable',
      `The robots.txt of ${host} does not let Askwell read it. Please allow it there, or import an export as a ZIP.`,
    );
  return {
    ...served,
    notes: [
      ...(disallowed > 0
        ? [`Pages that robots.txt does not allow were left out: ${formatCount(disallowed)}.`]
        : []),
      ...(done < waiting.length ? [`Only the first ${formatCount(done)} pages were read.`] : []),
      ...notes.slice(0, MOST_NOTES),
      ...(notes.length > MOST_NOTES
        ? [`${formatCount(notes.length - MOST_NOTES)} more pages could not be read.`]
        : []),
    ],
  };
}
