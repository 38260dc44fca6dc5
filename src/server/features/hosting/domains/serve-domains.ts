import type { IncomingMessage } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { siteBase } from '../../../../contract/site-addresses.ts';
import { isForVisitors } from '../../../platform/access/permissions.ts';
import { grantScope } from '../../../platform/access/scope.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import type { App } from '../../../platform/http/app.ts';
import { createForeignHost } from '../../../platform/http/hosts.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { findRedirect } from '../../moving/redirects/redirects.service.ts';
import { sendErrorPage } from '../../publishing/error-page.service.ts';
import { onlyPasses } from '../access/passes.ts';
import { sitesNamedBy } from '../named-sites.ts';
import type { SiteAt } from './directory.ts';

/** Addresses that are the same on every host and belong to no site. */
const COMMON = /^\/(?:(?:assets|fonts|banners)\/|(?:favicon\.svg|embed\.js|robots\.txt)(?:\?|$))/;
/** Addresses that say themselves which site they are about. */
const NAMING = /^\/(?:api|uploads|view|demo|chat)\/[^?]/;

function refuse(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  const error = new AppError('not_found', 'There is nothing at this address.');
  return request.url.startsWith('/api/') ? Promise.reject(error) : sendErrorPage(error, request, reply);
}

/**
 * A request to a site's own domain is routed again, as if sent to that site's base address on the installation. It
 * reaches only visitors' routes, only about that site, and as nobody's session.
 */
export function serveDomains(app: App, deps: Deps, siteAt: SiteAt): void {
  const foreignHost = createForeignHost(deps.config.publicUrl);
  const arrivals = new WeakMap<IncomingMessage, string>();
  app.decorateRequest('domainSiteId', {
    getter(this: FastifyRequest) {
      return arrivals.get(this.raw);
    },
  });

  function routeAgain({ raw, url }: FastifyRequest, reply: FastifyReply, siteId: string): void {
    arrivals.set(raw, siteId);
    raw.headers.cookie = onlyPasses(raw.headers.cookie);
    raw.headers.authorization = undefined;
    if (!COMMON.test(url) && !NAMING.test(url))
      Object.assign(raw, { originalUrl: url, url: siteBase(siteId) + url.replace(/^\/(?=\?|$)/, '') });
    reply.hijack();
    app.routing(raw, reply.raw);
  }

  /** An earlier help centre may have had pages below names that Askwell uses, such as `/api/keys`. */
  async function redirectOrRefuse(
    request: FastifyRequest,
    reply: FastifyReply,
    siteId: string,
  ): Promise<FastifyReply> {
    const isOld =
      request.method === 'GET' && (await findRedirect(deps, grantScope(siteId, null), request.url));
    // By way of the site's base address, where a private site asks for its password.
    return isOld ? reply.redirect(siteBase(siteId) + request.url, 301) : refuse(request, reply);
  }

  app.addHook('onRequest', async (request, reply) => {
    if (request.domainSiteId)
      return isForVisitors(request.routeOptions.config.permission)
        ? undefined
        : redirectOrRefuse(request, reply, request.domainSiteId);
    const host = foreignHost(request.raw);
    const siteId = host && (await siteAt(host));
    return siteId ? routeAgain(request, reply, siteId) : undefined;
  });

  app.addHook('preHandler', async (request, reply) => {
    if (!request.domainSiteId || COMMON.test(request.url)) return undefined;
    const named = await sitesNamedBy(request);
    return named.length === 1 && named[0] === request.domainSiteId
      ? undefined
      : redirectOrRefuse(request, reply, request.domainSiteId);
  });
}
