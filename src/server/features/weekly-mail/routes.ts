import { z } from 'zod';
import { dayIn } from '../../../contract/days.ts';
import { acknowledge, acknowledgement, id } from '../../../contract/fields.ts';
import { inPerson, PUBLIC, READ } from '../../platform/access/permissions.ts';
import { spend } from '../../platform/access/rate-limits.ts';
import type { App } from '../../platform/http/app.ts';
import { HOUR } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import type { Clashes } from '../upkeep/clashes.service.ts';
import { mailWeek } from './mail.ts';
import { deleteSubscription } from './subscriptions.queries.ts';
import { isWanted, setWanted } from './subscriptions.ts';

const choice = z.object({ wanted: z.boolean() });
const BY_HAND = { name: 'weekly-mails', max: 5, windowMs: HOUR, what: 'mails' };

export async function weeklyMailRoutes(app: App, deps: Deps, clashes: Clashes): Promise<void> {
  app.get(
    '/api/weekly-mail',
    {
      config: inPerson(READ),
      schema: { summary: "Whether you get this site's weekly mail", response: { 200: choice } },
    },
    async ({ scope }) => ({ wanted: await isWanted(deps, scope) }),
  );

  app.put(
    '/api/weekly-mail',
    {
      config: inPerson(READ),
      schema: {
        summary: "Start or stop this site's weekly mail for yourself",
        body: choice,
        response: { 200: choice },
      },
    },
    ({ scope, body }) => setWanted(deps, scope, body.wanted).then(() => body),
  );

  app.post(
    '/api/weekly-mail/send',
    {
      config: inPerson(READ),
      schema: {
        summary: 'Get your weekly mail now, about the last seven days',
        response: { 200: z.object({ sent: z.boolean() }) },
      },
    },
    async ({ scope }) => {
      await spend(deps, BY_HAND, scope.userId ?? '');
      const today = dayIn((await getSite(deps, scope)).settings.timeZone, Date.now());
      return { sent: await mailWeek(deps, clashes, scope, today) };
    },
  );

  // A plugin of its own, so that no other route takes forms.
  await app.register(async (app: App) => {
    app.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      async () => undefined,
    );
    app.post(
      '/unsubscribe',
      {
        config: PUBLIC,
        schema: {
          summary: 'Stop a weekly mail, by the link in it',
          querystring: z.object({ token: id }),
          response: { 200: acknowledgement },
        },
      },
      ({ query }) => deleteSubscription(deps.db, query.token).then(() => acknowledge('Unsubscribed.')),
    );
  });
}
