import { z } from 'zod';
import { acknowledge, acknowledgement, claims, id } from '../../../contract/fields.ts';
import { listedToken, madeToken, newToken } from '../../../contract/tokens.ts';
import { inPerson, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listTokens, makeToken, revokeToken } from './api-tokens.service.ts';

export function apiTokenRoutes(app: App, deps: Deps): void {
  // Any member may have tokens, since a token can never do more than its maker.
  const config = inPerson(READ);

  app.get(
    '/api/tokens',
    {
      config,
      schema: {
        summary: "List your tokens for this site. Its owner gets everybody's",
        response: { 200: z.object({ tokens: z.array(listedToken) }) },
      },
    },
    async ({ scope }) => ({ tokens: await listTokens(deps, scope) }),
  );

  app.post(
    '/api/tokens',
    {
      config,
      schema: {
        summary: 'Make a token for a program',
        body: newToken.extend(claims),
        response: { 200: madeToken },
      },
    },
    ({ scope, body }) => makeToken(deps, scope, body),
  );

  app.delete(
    '/api/tokens/:id',
    {
      config,
      schema: { summary: 'Revoke a token', params: z.object({ id }), response: { 200: acknowledgement } },
    },
    ({ scope, params }) => revokeToken(deps, scope, params.id).then(() => acknowledge('Token revoked.')),
  );
}
