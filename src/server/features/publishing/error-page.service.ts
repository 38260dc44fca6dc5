import type { FastifyReply, FastifyRequest } from 'fastify';
import { isLanguage } from '../../../contract/appearance.ts';
import { browserLanguages } from '../../../contract/language-tags.ts';
import { explainError } from '../../platform/errors/explain-error.ts';
import { HTML } from './headers.ts';
import { renderErrorPage } from './render.tsx';

/** The site's own language is unknown here, so it is the browser's. */
export async function sendErrorPage(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { status } = explainError(error);
  if (status >= 500) request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
  const [language = 'en'] = browserLanguages(request.headers['accept-language']).filter(isLanguage);
  const html = await renderErrorPage(status, language);
  return reply.status(status).headers(HTML).header('cache-control', 'no-store').send(html);
}
