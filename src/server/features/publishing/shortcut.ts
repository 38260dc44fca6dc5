import type { IncomingMessage, ServerResponse } from 'node:http';
import type { App } from '../../platform/http/app.ts';
import type { ForeignHost } from '../../platform/http/hosts.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import type { DocumentCache } from './document-cache.ts';

const PLAIN_PAGE = /^\/(?:view|demo)\/([\w-]+)(?:\/[^?]*)?$/;

/**
 * Sends a cached page before Fastify sees the request: its routing and validation cost about as much as the sending.
 * Whatever has a query, needs any waiting, is private or may be for a site's own domain goes on to its route.
 */
export function addShortcut(
  { server, routing }: App,
  sites: SiteDirectory,
  documents: DocumentCache,
  foreignHost: ForeignHost,
): void {
  server.removeAllListeners('request').on('request', (request: IncomingMessage, response: ServerResponse) => {
    // While the server shuts down, Fastify tells clients to go elsewhere.
    const match = request.method === 'GET' && server.listening && PLAIN_PAGE.exec(request.url ?? '');
    const site = match && !foreignHost(request) ? sites.peek(match[1] as string) : undefined;
    if (!match || site?.settings.access !== 'public' || !documents.sendIfCached(response, site, match[0]))
      routing(request, response);
  });
}
