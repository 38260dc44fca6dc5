import { z } from 'zod';
import { inboxCounts, inboxMessage } from '../../../contract/chat.ts';
import { acknowledge, acknowledgement, id, paging } from '../../../contract/fields.ts';
import { PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { countInbox, deleteMessage, listInbox, markMessage } from './inbox.service.ts';

export function inboxRoutes(app: App, deps: Deps): void {
  const params = z.object({ id });

  app.get(
    '/api/inbox',
    {
      config: READ,
      schema: {
        summary: 'List the messages that visitors left',
        querystring: z.object({ folder: z.enum(['open', 'done']).default('open'), ...paging }),
        response: { 200: z.object({ messages: z.array(inboxMessage) }) },
      },
    },
    async ({ scope, query }) => ({ messages: await listInbox(deps, scope, query) }),
  );

  app.get(
    '/api/inbox/counts',
    { config: READ, schema: { summary: 'Count messages by their state', response: { 200: inboxCounts } } },
    ({ scope }) => countInbox(deps, scope),
  );

  app.put(
    '/api/inbox/:id',
    {
      config: PUBLISH,
      schema: {
        summary: 'Mark a message as unread, read or done',
        params,
        body: inboxMessage.pick({ state: true }),
        response: { 200: inboxMessage },
      },
    },
    ({ scope, params, body }) => markMessage(deps, scope, params.id, body.state),
  );

  app.delete(
    '/api/inbox/:id',
    {
      config: PUBLISH,
      schema: { summary: 'Delete a message for good', params, response: { 200: acknowledgement } },
    },
    ({ scope, params }) => deleteMessage(deps, scope, params.id).then(() => acknowledge('Message deleted.')),
  );
}
