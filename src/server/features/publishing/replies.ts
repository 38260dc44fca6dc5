import type { FastifyReply } from 'fastify';
import { listAddress, pagePath } from '../../../contract/publishing.ts';
import { type Folder, folderOf, linksFrom, PATHS, splitFolder } from '../../../contract/site-addresses.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { explainError } from '../../platform/errors/explain-error.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { VisitorSearch } from '../search/visitor-search.service.ts';
import { noSuchSite } from '../sites/sites.service.ts';
import type { ListQuery } from './addresses.ts';
import { renderNotFound, renderResults } from './collections.tsx';
import { llmsParts, llmsTxt } from './crawlers.ts';
import type { DocumentCache } from './document-cache.ts';
import { findDocument } from './documents.service.ts';
import type { Edition } from './edition.ts';
import { HTML, TEXT } from './headers.ts';
import { listContent } from './list-page.tsx';
import type { OutlineOf } from './outline.ts';
import { placeOf } from './place.ts';
import { type Publication, toPublication } from './publication.ts';
import { listRedirect, movedTo, oldLinkTarget } from './redirects.ts';
import { renderChatPage } from './render.tsx';

/** Answers visitors' requests for a site that has been found. */
export interface Replies {
  /** `path` is one of `PATHS`, or whatever else the visitor asked for below the site's base address. */
  document(reply: FastifyReply, edition: Edition, path: string): Promise<void>;
  /** The home page or the frame, with the options that a query may give. */
  home(reply: FastifyReply, edition: Edition, surface: 'view' | 'demo', query: ListQuery): Promise<void>;
  llms(reply: FastifyReply, edition: Edition, part: number): Promise<void>;
  /** The page of results, for visitors without JavaScript. */
  search(reply: FastifyReply, edition: Edition, query: string): Promise<void>;
  chat(reply: FastifyReply, edition: Edition): Promise<void>;
}

function folderIn({ site, language }: Edition): Folder {
  return folderOf(language, site.settings.language);
}

export function createReplies(
  deps: Deps,
  outlineOf: OutlineOf,
  cache: DocumentCache,
  findFaqs: VisitorSearch,
): Replies {
  async function open({ request }: FastifyReply, edition: Edition): Promise<Publication> {
    return toPublication(deps, await outlineOf(edition), placeOf(deps, edition.site, request));
  }

  function addressFor({ request }: FastifyReply, edition: Edition, path: string): string {
    return linksFrom(placeOf(deps, edition.site, request), path, folderIn(edition)).to(path);
  }

  async function document(reply: FastifyReply, edition: Edition, path: string): Promise<void> {
    const name = addressFor(reply, edition, path);
    if (cache.sendIfCached(reply.raw, edition.site, name)) return;
    const publication = await open(reply, edition);
    const found = findDocument(publication, path);
    if (found) return cache.send(reply.raw, edition.site, name, found);
    const moved = (await movedTo(publication, path)) ?? path;
    const onward =
      moved === path ? await oldLinkTarget(publication, path) : addressFor(reply, edition, moved);
    const unoffered = splitFolder(path);
    // An owner may go back to the earlier slug, and a browser that remembered the redirect would then go in circles.
    reply.header('cache-control', 'no-store');
    if (onward) await reply.redirect(onward, 301);
    else if (unoffered.folder) await reply.redirect(addressFor(reply, edition, unoffered.path));
    else
      await reply
        .status(404)
        .headers(HTML)
        .send(await renderNotFound(publication, path));
  }

  return {
    document,

    async home(reply, edition, surface, query) {
      const { keyword, page: part, faq } = query;
      const plain = !(keyword || part || faq);
      if (plain && surface === 'view') return document(reply, edition, PATHS.home);
      const home =
        surface === 'view'
          ? addressFor(reply, edition, PATHS.home)
          : pagePath(surface, edition.site.scope.siteId, folderIn(edition));
      // The frame has the same address on the site's own domain, but other links.
      const kept = reply.request.domainSiteId ? `domain ${home}` : home;
      if (plain && cache.sendIfCached(reply.raw, edition.site, kept)) return;
      const publication = await open(reply, edition);
      const redirect = listRedirect(publication, surface, home, query);
      if (redirect) return void reply.redirect(redirect);
      const name = plain ? kept : `list ${listAddress(kept, { keyword, part })}`;
      await cache.send(reply.raw, edition.site, name, listContent(publication, surface, { keyword, part }));
    },

    async llms(reply, edition, part) {
      if (part === 1) return document(reply, edition, PATHS.llms);
      const publication = await open(reply, edition);
      if (part > llmsParts(publication).length)
        throw new AppError('not_found', 'The FAQs end before this page.');
      await cache.send(reply.raw, edition.site, `${addressFor(reply, edition, PATHS.llms)}?page=${part}`, {
        headers: TEXT,
        render: () => llmsTxt(publication, part),
      });
    },

    async search(reply, edition, query) {
      if (!query) return void reply.redirect(addressFor(reply, edition, PATHS.home));
      const results = await findFaqs(reply.request.ip, edition.site, query, edition.language).catch(
        (error: unknown) => {
          if (!(error instanceof AppError)) throw error;
          reply.status(explainError(error).status);
          return undefined;
        },
      );
      const html = await renderResults(await open(reply, edition), query, results);
      await reply.headers(HTML).header('cache-control', 'no-store').send(html);
    },

    async chat(reply, edition) {
      if (!edition.site.settings.chatbot) throw noSuchSite();
      await cache.send(reply.raw, edition.site, `${addressFor(reply, edition, PATHS.home)}?chat`, {
        headers: HTML,
        render: async () => renderChatPage(await open(reply, edition)),
      });
    },
  };
}
