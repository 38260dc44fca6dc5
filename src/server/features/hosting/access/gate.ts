import type { FastifyReply, FastifyRequest } from 'fastify';
import onHeaders from 'on-headers';
import { MESSAGES } from '../../../../contract/messages.ts';
import { LINK_PARAMETER } from '../../../../contract/signed-links.ts';
import { isForVisitors } from '../../../platform/access/permissions.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import type { App } from '../../../platform/http/app.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { findBearer } from '../../accounts/api-tokens.service.ts';
import { findCaller, memberOf } from '../../accounts/sessions.service.ts';
import { sendEntrance } from '../../publishing/entrance.service.ts';
import type { SiteDirectory } from '../../sites/directory.service.ts';
import type { Site } from '../../sites/sites.service.ts';
import { sitesNamedBy } from '../named-sites.ts';
import { onwardAddress } from './onward.ts';
import { hasPass, isSignedLink, issuePass } from './passes.ts';

/** Set as the reply leaves, over whatever its route said, also where the route writes past Fastify. */
export function keepPrivate({ raw }: FastifyReply): void {
  onHeaders(raw, () => {
    raw.setHeader('cache-control', 'private, no-store, no-transform');
    raw.setHeader('x-robots-tag', 'noindex, nofollow');
  });
}

function wantsPage({ method, url, routeOptions }: FastifyRequest): boolean {
  return (method === 'GET' || method === 'HEAD') && !url.startsWith('/api/') && !routeOptions.config.siteOf;
}

/** Stands before every visitor's route, whatever it declares, and keeps strangers out of private sites. */
export function guardPrivateSites(app: App, deps: Deps, sites: SiteDirectory): void {
  async function mayEnter(request: FastifyRequest, site: Site): Promise<boolean> {
    if (hasPass(request, site)) return true;
    const { authorization, cookie } = request.headers;
    const caller =
      request.caller ?? (await findBearer(deps, authorization)) ?? (await findCaller(deps, cookie));
    return caller !== null && memberOf(caller, site.scope.siteId) !== null;
  }

  /** False where the visitor has been sent something else than the page. */
  async function admitToPage(request: FastifyRequest, reply: FastifyReply, site: Site): Promise<boolean> {
    const token = new URLSearchParams(request.url.split('?')[1]).get(LINK_PARAMETER);
    const next = onwardAddress(request.originalUrl) ?? '/';
    // The redirect takes the token out of the address bar, from where it would be copied and shared.
    if (token && (await isSignedLink(token, site)))
      reply.header('set-cookie', issuePass(deps.config, request, site, 'link')).redirect(next, 303);
    else if (await mayEnter(request, site)) return true;
    else await sendEntrance(reply, site, next, token ? 'badLink' : undefined);
    return false;
  }

  async function guard(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply | undefined> {
    for (const publicId of await sitesNamedBy(request)) {
      const site = await sites.find(publicId);
      if (site?.settings.access !== 'private') continue;
      keepPrivate(reply);
      if (wantsPage(request)) {
        if (!(await admitToPage(request, reply, site))) return reply;
      } else if (!(await mayEnter(request, site))) throw new AppError('signed_out', MESSAGES.privateSite);
    }
    if (request.validationError) throw request.validationError;
    return undefined;
  }

  app.addHook('onRoute', (route) => {
    if (!isForVisitors(route.config?.permission) || route.config?.isEntrance) return;
    // After validation, to see the very id that the handler will; and before its verdict, so that a 401 comes first.
    route.attachValidation = true;
    route.preHandler = [guard, route.preHandler ?? []].flat();
  });
}
