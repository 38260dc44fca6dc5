import type { IncomingMessage, ServerResponse } from 'node:http';
import type { App } from '../../platform/http/app.ts';

const PLAIN_PAGE = /^\/(view|demo)\/([\w-]+)$/;

type Answer = (response: ServerResponse, surface: 'view' | 'demo', publicId: string) => Promise<void>;

/**
 * Answers requests for a page without a query before Fastify sees them: its routing and validation cost about as
 * much as sending the cached page. A request that fails here goes on to its route, which reports the failure.
 */
export function addShortcut({ server, routing }: App, answer: Answer): void {
  server.removeAllListeners('request').on('request', (request: IncomingMessage, response: ServerResponse) => {
    // While the server shuts down, Fastify tells clients to go elsewhere.
    const match = request.method === 'GET' && server.listening && PLAIN_PAGE.exec(request.url ?? '');
    if (!match) return routing(request, response);
    answer(response, match[1] as 'view' | 'demo', match[2] as string).catch(() => routing(request, response));
  });
}
