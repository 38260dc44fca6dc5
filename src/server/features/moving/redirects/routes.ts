import { z } from 'zod';
import { acknowledge, acknowledgement, claims } from '../../../../contract/fields.ts';
import { oldPath, redirect, redirectEdit, redirectFormat } from '../../../../contract/moving.ts';
import { PUBLISH, READ } from '../../../platform/access/permissions.ts';
import type { App } from '../../../platform/http/app.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { listRedirects, removeRedirect, saveRedirect } from './redirects.service.ts';
import { writeRedirects } from './server-files.ts';

export function redirectRoutes(app: App, deps: Deps): void {
  app.get(
    '/api/redirects',
    {
      config: READ,
      schema: {
        summary: 'List the old addresses and where they lead',
        response: { 200: z.object({ redirects: z.array(redirect) }) },
      },
    },
    async ({ scope }) => ({ redirects: await listRedirects(deps, scope) }),
  );

  app.post(
    '/api/redirects',
    {
      config: PUBLISH,
      schema: { summary: 'Add or change a redirect', body: redirectEdit, response: { 200: redirect } },
    },
    async ({ scope, body }) => saveRedirect(deps, scope, body),
  );

  app.delete(
    '/api/redirects',
    {
      config: PUBLISH,
      schema: {
        summary: 'Remove a redirect',
        querystring: z.object({ ...claims, path: oldPath }),
        response: { 200: acknowledgement },
      },
    },
    async ({ scope, query }) => {
      await removeRedirect(deps, scope, query.path);
      return acknowledge('The redirect was removed.');
    },
  );

  app.get(
    '/api/redirects/export',
    {
      config: READ,
      schema: {
        summary: 'Download the redirects for another server',
        querystring: z.object({ ...claims, format: redirectFormat.default('csv') }),
      },
    },
    async ({ scope, query }, reply) => {
      const { name, content } = writeRedirects(await listRedirects(deps, scope), query.format);
      return reply
        .type('text/plain; charset=utf-8')
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(content);
    },
  );
}
