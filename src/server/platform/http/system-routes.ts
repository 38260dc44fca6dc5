import { z } from 'zod';
import { PUBLIC } from '../access/permissions.ts';
import { pingDatabase } from '../database/open.ts';
import { VERSION } from '../process/package.ts';
import type { Deps } from '../wiring/deps.ts';
import type { App } from './app.ts';

export function systemRoutes(app: App, { db }: Deps): void {
  app.get(
    '/api/health',
    {
      config: PUBLIC,
      schema: {
        summary: 'Check that the database answers',
        response: { 200: z.object({ status: z.literal('ok'), version: z.string() }) },
      },
    },
    async () => {
      await pingDatabase(db);
      return { status: 'ok' as const, version: VERSION };
    },
  );

  app.get('/api/openapi.json', { config: PUBLIC, schema: { summary: 'This document' } }, async () =>
    app.swagger(),
  );
}
