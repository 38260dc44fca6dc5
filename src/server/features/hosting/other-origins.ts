import type { FastifyReply, FastifyRequest } from 'fastify';
import { PUBLIC } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import { isFromOtherOrigin } from '../../platform/http/hosts.ts';
import { HOUR, SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { sitesNamedBy } from './named-sites.ts';

const ALLOW_ORIGIN = 'access-control-allow-origin';

/** Lets scripts on any website call the routes that declare `anyOrigin`, as a visitor of a public site. */
export function openToOtherOrigins(app: App, { config }: Deps, sites: SiteDirectory): void {
  const methodsAt = new Map<string | undefined, string[]>();

  /** Before anything that can fail, so that a script can read why it did. */
  async function open(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    reply.header('vary', 'origin');
    if (!isFromOtherOrigin(request, config.publicUrl)) return;
    request.raw.headers.cookie = undefined;
    request.raw.headers.authorization = undefined;
    reply.headers({ [ALLOW_ORIGIN]: '*', 'access-control-expose-headers': 'retry-after' });
  }

  async function closeUnlessPublic(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (!reply.hasHeader(ALLOW_ORIGIN)) return;
    const [publicId] = await sitesNamedBy(request);
    const isOwnersCall = !publicId && !request.validationError;
    if (isOwnersCall || (publicId && (await sites.find(publicId))?.settings.access === 'private'))
      reply.removeHeader(ALLOW_ORIGIN);
  }

  async function preflight(
    { headers, routeOptions }: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const method = String(headers['access-control-request-method']);
    if (methodsAt.get(routeOptions.url)?.includes(method)) {
      reply.headers({
        [ALLOW_ORIGIN]: '*',
        'access-control-allow-methods': method,
        // The wildcard leaves out Authorization.
        'access-control-allow-headers': '*, content-type',
        'access-control-max-age': (2 * HOUR) / SECOND,
      });
    }
    return reply.status(204).send();
  }

  app.addHook('onRoute', (route) => {
    if (!route.config?.anyOrigin) return;
    route.onRequest = [open, route.onRequest ?? []].flat();
    route.preHandler = [closeUnlessPublic, route.preHandler ?? []].flat();
    const known = methodsAt.get(route.url);
    methodsAt.set(route.url, [known ?? [], route.method].flat());
    // A preflight has no body to name its site in, so it is answered before the checks that ask for one.
    if (!known)
      app.options(route.url, { config: PUBLIC, schema: { hide: true }, onRequest: preflight }, preflight);
  });
}
