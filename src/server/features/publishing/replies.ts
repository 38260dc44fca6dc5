import type { FastifyReply } from 'fastify';
import { listAddress, pagePath } from '../../../contract/publishing.ts';
import { addressOf, PATHS } from '../../../contract/site-addresses.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { explainError } from '../../platform/errors/explain-error.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { VisitorSearch } from '../search/visitor-search.service.ts';
import { noSuchSite, type Site } from '../sites/sites.service.ts';
import type { ListQuery } from './addresses.ts';
import { renderNotFound, renderResults } from './collections.tsx';
import { llmsParts, llmsTxt } from './crawlers.ts';
import type { DocumentCache } from './document-cache.ts';
import { findDocument } from './documents.service.ts';
import { HTML, TEXT } from './headers.ts';
import { listContent } from './list-page.tsx';
import type { OutlineOf } from './outline.ts';
import { placeOf } from './place.ts';
import type { Publication } from './publication.ts';
import { listRedirect, movedTo, oldLinkTarget } from './redirects.ts';
import { renderChatPage } from './render.tsx';

/** Answers visitors' requests for a site that has been found. */
export interface Replies {
  /** `path` is one of `PATHS`, or whatever else the visitor asked for below the site's base address. */
  document(reply: FastifyReply, site: Site, path: string): Promise<void>;
  /** The home page or the frame, with the options that a query may give. */
  home(reply: FastifyReply, site: Site, surface: 'view' | 'demo', query: ListQuery): Promise<void>;
  llms(reply: FastifyReply, site: Site, part: number): Promise<void>;
  /** The page of results, for visitors without JavaScript. */
  search(reply: FastifyReply, site: Site, query: string): Promise<void>;
  chat(reply: FastifyReply, site: Site): Promise<void>;
}

export function createReplies(
  deps: Deps,
  outlineOf: OutlineOf,
  cache: DocumentCache,
  findFaqs: VisitorSearch,
): Replies {
  async function open({ request }: FastifyReply, site: Site): Promise<Publication> {
    return { deps, site, place: placeOf(deps, site, request), outline: await outlineOf(site) };
  }

  function addressFor({ request }: FastifyReply, site: Site, path: string): string {
    return addressOf(placeOf(deps, site, request).base, path);
  }

  async function document(reply: FastifyReply, site: Site, path: string): Promise<void> {
    const name = addressFor(reply, site, path);
    if (cache.sendIfCached(reply.raw, site, name)) return;
    const publication = await open(reply, site);
    const found = findDocument(publication, path);
    if (found) return cache.send(reply.raw, site, name, found);
    const moved = (await movedTo(publication, path)) ?? path;
    const onward = moved === path ? await oldLinkTarget(publication, path) : addressFor(reply, site, moved);
    // An owner may go back to the earlier slug, and a browser that remembered the redirect would then go in circles.
    reply.header('cache-control', 'no-store');
    if (onward) await reply.redirect(onward, 301);
    else
      await reply
        .status(404)
        .headers(HTML)
        .send(await renderNotFound(publication, path));
  }

  return {
    document,

    async home(reply, site, surface, query) {
      const { keyword, page: part, faq } = query;
      const plain = !(keyword || part || faq);
      if (plain && surface === 'view') return document(reply, site, PATHS.home);
      const home =
        surface === 'view' ? addressFor(reply, site, PATHS.home) : pagePath(surface, site.scope.siteId);
      // The frame has the same address on the site's own domain, but other links.
      const kept = reply.request.domainSiteId ? `domain ${home}` : home;
      if (plain && cache.sendIfCached(reply.raw, site, kept)) return;
      const publication = await open(reply, site);
      const redirect = listRedirect(publication, surface, home, query);
      if (redirect) return void reply.redirect(redirect);
      const name = plain ? kept : listAddress(`${kept}?page=1`, { keyword, part });
      await cache.send(reply.raw, site, name, listContent(publication, surface, { keyword, part }));
    },

    async llms(reply, site, part) {
      if (part === 1) return document(reply, site, PATHS.llms);
      const publication = await open(reply, site);
      if (part > llmsParts(publication).length)
        throw new AppError('not_found', 'The FAQs end before this page.');
      await cache.send(reply.raw, site, `${addressFor(reply, site, PATHS.llms)}?page=${part}`, {
        headers: TEXT,
        render: () => llmsTxt(publication, part),
      });
    },

    async search(reply, site, query) {
      if (!query) return void reply.redirect(addressFor(reply, site, PATHS.home));
      const results = await findFaqs(reply.request.ip, site.scope, query).catch((error: unknown) => {
        if (!(error instanceof AppError)) throw error;
        reply.status(explainError(error).status);
        return undefined;
      });
      const html = await renderResults(await open(reply, site), query, results);
      await reply.headers(HTML).header('cache-control', 'no-store').send(html);
    },

    async chat(reply, site) {
      if (!site.settings.chatbot) throw noSuchSite();
      await cache.send(reply.raw, site, `${addressFor(reply, site, PATHS.home)}?chat`, {
        headers: HTML,
        render: async () => renderChatPage(await open(reply, site)),
      });
    },
  };
}
