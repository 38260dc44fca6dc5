import { z } from 'zod';
import { activity } from '../../../contract/activity.ts';
import { faqId } from '../../../contract/faqs.ts';
import { claims, line } from '../../../contract/fields.ts';
import { inPerson, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listActivity, listActors } from './activity.service.ts';

const lineId = z.coerce.number().pipe(z.int32());

export function activityRoutes(app: App, deps: Deps): void {
  app.get(
    '/api/activity',
    {
      config: READ,
      schema: {
        summary: 'Who did what, the newest first',
        querystring: z.object({
          ...claims,
          person: line.toLowerCase().optional().describe('An email address'),
          faqId: faqId.optional(),
          line: lineId.optional().describe('Opens a line that stands for many things'),
          before: lineId.optional().describe('The `next` of the page before'),
          limit: z.coerce.number().int().min(1).max(500).default(50),
        }),
        response: { 200: activity },
      },
    },
    ({ scope, query }) => listActivity(deps, scope, query),
  );

  app.get(
    '/api/activity/people',
    {
      config: inPerson(READ),
      schema: {
        summary: 'Who appears in the activity',
        response: { 200: z.object({ people: z.array(z.string()) }) },
      },
    },
    async ({ scope }) => ({ people: await listActors(deps, scope) }),
  );
}
