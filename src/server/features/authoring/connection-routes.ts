import { z } from 'zod';
import { connectionState, connectionTest, endpoint, newConnection } from '../../../contract/authoring.ts';
import { inPerson, PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import {
  getConnection,
  listEndpointModels,
  setConnection,
  testConnection,
  testUnsaved,
} from './connection.service.ts';
import type { Writers } from './writer.service.ts';

export function connectionRoutes(app: App, deps: Deps, writers: Writers): void {
  const response = { 200: connectionState };

  app.get(
    '/api/ai/connection',
    {
      config: inPerson(READ),
      schema: { summary: "The language model's settings and today's use (first account only)", response },
    },
    ({ scope }) => getConnection(deps, scope),
  );

  app.put(
    '/api/ai/connection',
    {
      config: inPerson(PUBLISH),
      schema: { summary: 'Connect a language model (first account only)', body: newConnection, response },
    },
    ({ scope, body }) => setConnection(deps, scope, writers, body),
  );

  app.delete(
    '/api/ai/connection',
    {
      config: inPerson(PUBLISH),
      schema: { summary: 'Go back to the built-in writer (first account only)', response },
    },
    ({ scope }) => setConnection(deps, scope, writers, null),
  );

  app.post(
    '/api/ai/connection/models',
    {
      config: inPerson(PUBLISH),
      schema: {
        summary: "List an endpoint's models (first account only)",
        body: endpoint,
        response: { 200: z.object({ models: z.array(z.string()) }) },
      },
    },
    async ({ scope, body }) => ({ models: await listEndpointModels(deps, scope, body) }),
  );

  app.post(
    '/api/ai/connection/test',
    {
      config: inPerson(PUBLISH),
      schema: {
        summary: 'Try settings without saving them (first account only)',
        body: newConnection,
        response: { 200: connectionTest },
      },
    },
    ({ scope, body }) => testUnsaved(deps, scope, body),
  );

  app.post(
    '/api/ai/test-connection',
    {
      config: inPerson(PUBLISH),
      schema: {
        summary: 'Ask the language model in use for a short reply',
        response: { 200: connectionTest },
      },
    },
    () => testConnection(writers),
  );
}
