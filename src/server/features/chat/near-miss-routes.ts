import { z } from 'zod';
import { nearMiss, newNearMiss } from '../../../contract/chat.ts';
import { acknowledge, acknowledgement, id } from '../../../contract/fields.ts';
import { PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Finder } from './look-up.ts';
import { forgetNearMiss, listNearMisses, teachNearMiss } from './near-misses.ts';

export function nearMissRoutes(app: App, finder: Finder): void {
  app.get(
    '/api/chat/near-misses',
    {
      config: READ,
      schema: {
        summary: 'List the questions of which the chatbot was told that nothing answers them',
        response: { 200: z.object({ nearMisses: z.array(nearMiss) }) },
      },
    },
    async ({ scope }) => ({ nearMisses: await listNearMisses(finder.deps, scope) }),
  );

  app.post(
    '/api/chat/near-misses',
    {
      config: PUBLISH,
      schema: {
        summary: 'Tell the chatbot that nothing answers a question',
        body: newNearMiss,
        response: { 200: nearMiss },
      },
    },
    ({ scope, body }) => teachNearMiss(finder, scope, body.question),
  );

  app.delete(
    '/api/chat/near-misses/:id',
    {
      config: PUBLISH,
      schema: {
        summary: 'Let the chatbot judge such a question again',
        params: z.object({ id }),
        response: { 200: acknowledgement },
      },
    },
    ({ scope, params }) =>
      forgetNearMiss(finder.deps, scope, params.id).then(() => acknowledge('Question removed.')),
  );
}
