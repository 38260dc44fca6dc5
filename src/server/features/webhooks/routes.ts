import { z } from 'zod';
import { acknowledge, acknowledgement, id, paging } from '../../../contract/fields.ts';
import { createdWebhook, delivery, newWebhook, webhook, webhookEdit } from '../../../contract/webhooks.ts';
import { MANAGE } from '../../platform/access/permissions.ts';
import type { GuardedPost } from '../../platform/fetch/guarded-post.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listDeliveries, sendAgain, sendTest } from './deliveries.ts';
import { addWebhook, editWebhook, listWebhooks, removeWebhook } from './webhooks.service.ts';

const params = z.object({ id });

/** For the owner alone: a webhook carries visitors' messages away, and would outlast a colleague who made it. */
export function webhookRoutes(app: App, deps: Deps, post: GuardedPost): void {
  app.get(
    '/api/webhooks',
    {
      config: MANAGE,
      schema: {
        summary: "List the site's webhooks",
        response: { 200: z.object({ webhooks: z.array(webhook) }) },
      },
    },
    async ({ scope }) => ({ webhooks: await listWebhooks(deps, scope) }),
  );

  app.post(
    '/api/webhooks',
    {
      config: MANAGE,
      schema: { summary: 'Add a webhook', body: newWebhook, response: { 200: createdWebhook } },
    },
    ({ scope, body }) => addWebhook(deps, scope, body),
  );

  app.put(
    '/api/webhooks/:id',
    {
      config: MANAGE,
      schema: {
        summary: 'Change a webhook, or switch it on or off',
        params,
        body: webhookEdit,
        response: { 200: webhook },
      },
    },
    ({ scope, params, body }) => editWebhook(deps, scope, params.id, body),
  );

  app.delete(
    '/api/webhooks/:id',
    { config: MANAGE, schema: { summary: 'Remove a webhook', params, response: { 200: acknowledgement } } },
    ({ scope, params }) => removeWebhook(deps, scope, params.id).then(() => acknowledge('Webhook removed.')),
  );

  app.post(
    '/api/webhooks/:id/test',
    {
      config: MANAGE,
      schema: { summary: 'Send a test, and say how it went', params, response: { 200: delivery } },
    },
    ({ scope, params }) => sendTest(deps, post, scope, params.id),
  );

  app.get(
    '/api/webhooks/:id/deliveries',
    {
      config: MANAGE,
      schema: {
        summary: "List a webhook's deliveries, the newest first",
        params,
        querystring: z.object({ ...paging, limit: z.coerce.number().int().min(1).max(500).optional() }),
        response: { 200: z.object({ deliveries: z.array(delivery) }) },
      },
    },
    async ({ scope, params, query }) => ({ deliveries: await listDeliveries(deps, scope, params.id, query) }),
  );

  app.post(
    '/api/deliveries/:id/resend',
    {
      config: MANAGE,
      schema: { summary: 'Send a delivery again, under the same id', params, response: { 200: delivery } },
    },
    ({ scope, params }) => sendAgain(deps, post, scope, params.id),
  );
}
