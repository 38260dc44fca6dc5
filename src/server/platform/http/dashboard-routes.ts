import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyReply } from 'fastify';
import { VIDEO_HOSTS } from '../../../contract/videos.ts';
import { PUBLIC } from '../access/permissions.ts';
import { AppError } from '../errors/errors.ts';
import { PUBLIC_DIR } from '../process/package.ts';
import type { App } from './app.ts';

const SCREENS = [
  '/',
  '/knowledge',
  '/questions',
  '/faq',
  '/sections',
  '/translations',
  '/analytics',
  '/settings',
  '/move-in',
  '/bin',
  '/activity',
  '/chatbot',
  '/inbox',
  '/gaps',
  '/programs',
  '/account',
  '/reset-password',
  '/join',
  '/unsubscribe',
];

const POLICY = [
  "default-src 'self'",
  // Mantine and the editor write style elements and attributes.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  `frame-src 'self' ${VIDEO_HOSTS.join(' ')}`,
  "frame-ancestors 'none'",
  "base-uri 'none'",
  "object-src 'none'",
].join('; ');

async function sendDashboard(reply: FastifyReply): Promise<FastifyReply> {
  return reply
    .type('text/html; charset=utf-8')
    .headers({
      'content-security-policy': POLICY,
      'x-frame-options': 'DENY',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'strict-origin',
      'cache-control': 'no-cache',
    })
    .send(await readFile(join(PUBLIC_DIR, 'index.html')));
}

/** The owner's app and the built files: scripts, styles, fonts and banners. */
export async function dashboardRoutes(app: App): Promise<void> {
  await app.register(staticFiles, { root: PUBLIC_DIR, serve: false, preCompressed: true });
  const hidden = { config: PUBLIC, schema: { hide: true } };

  for (const path of SCREENS) app.get(path, hidden, (_request, reply) => sendDashboard(reply));

  // Names under /assets hold a hash of the content.
  const maxAges = {
    '/assets/*': '1y',
    '/fonts/*': '30d',
    '/banners/*': '1d',
    '/favicon.svg': '1d',
    '/embed.js': '1h',
    '/embed-on-use.js': '1h',
  };
  for (const [path, maxAge] of Object.entries(maxAges)) {
    app.get(path, hidden, (request, reply) =>
      reply
        // A page on another website may import a module only if it is allowed to read it.
        .headers({
          'x-content-type-options': 'nosniff',
          vary: 'accept-encoding',
          ...(path === '/embed-on-use.js' && { 'access-control-allow-origin': '*' }),
        })
        .sendFile(new URL(request.url, 'http://askwell').pathname, { maxAge, immutable: maxAge === '1y' }),
    );
  }

  app.setNotFoundHandler((request, reply) => {
    const wantsPage = request.method === 'GET' && request.headers.accept?.includes('text/html');
    if (wantsPage && !request.url.startsWith('/api/')) return sendDashboard(reply.status(404));
    throw new AppError('not_found', 'There is nothing at this address.');
  });
}
