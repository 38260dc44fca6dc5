import type { IncomingMessage, ServerResponse } from 'node:http';
import type { App } from '../../platform/http/app.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import type { DocumentCache } from './document-cache.ts';

const PLAIN_PAGE = /^\/(view|demo)\/([\w-]+)$/;

/**
 * Sends a cached page before Fastify sees the request: its routing and validation cost about as much as the sending.
 * Whatever has a query or needs any waiting goes on to its route.
 */
export function addShortcut({ server, routing }: App, pages: PageDirectory, documents: DocumentCache): void {
  server.removeAllListeners('request').on('request', (request: IncomingMessage, response: ServerResponse) => {
    // While the server shuts down, Fastify tells clients to go elsewhere.
    const match = request.method === 'GET' && server.listening && PLAIN_PAGE.exec(request.url ?? '');
    const page = match && pages.peek(match[2] as string);
    if (!page || !documents.sendIfCached(response, page, match[1] as string)) routing(request, response);
  });
}
