import { z } from 'zod';
import { acknowledge, acknowledgement, id } from '../../../contract/fields.ts';
import { cardSource, cardTexts, reread } from '../../../contract/transfer.ts';
import { PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { refreshCard } from './refresh.service.ts';
import { selectSources } from './sources.queries.ts';
import { getCardTexts, setWeekly, switchText, updateSource } from './sources.service.ts';

const params = z.object({ id });
const done = { params, response: { 200: acknowledgement } };

/** Keeps cards in step with the pages that they were read from. `:id` is the card's. */
export function sourceRoutes(app: App, deps: Deps): void {
  app.get(
    '/api/card-sources',
    {
      config: READ,
      schema: {
        summary: 'List when cards were read from their pages',
        response: { 200: z.array(cardSource) },
      },
    },
    ({ scope }) => selectSources(deps.db, scope),
  );

  app.get(
    '/api/card-sources/:id',
    {
      config: READ,
      schema: {
        summary: "Read a card's current, waiting and earlier text",
        params,
        response: { 200: cardTexts },
      },
    },
    ({ scope, params }) => getCardTexts(deps, scope, params.id),
  );

  app.put(
    '/api/card-sources/:id',
    {
      config: PUBLISH,
      schema: {
        summary: "Turn a card's weekly reading on or off",
        body: z.object({ weekly: z.boolean() }),
        ...done,
      },
    },
    ({ scope, params, body }) =>
      setWeekly(deps, scope, params.id, body.weekly).then(() => acknowledge('Saved.')),
  );

  app.post(
    '/api/card-sources/:id/read',
    { config: PUBLISH, schema: { summary: "Read a card's page again", params, response: { 200: reread } } },
    ({ scope, params }) => refreshCard(deps, scope, params.id),
  );

  app.post(
    '/api/card-sources/:id/accept',
    { config: PUBLISH, schema: { summary: "Replace a card's text with the waiting one", ...done } },
    ({ scope, params }) =>
      switchText(deps, scope, params.id, 'pending').then(() =>
        acknowledge('The card now has the text of the page.'),
      ),
  );

  app.post(
    '/api/card-sources/:id/dismiss',
    { config: PUBLISH, schema: { summary: "Keep a card's text and drop the waiting one", ...done } },
    ({ scope, params }) =>
      updateSource(deps, scope, params.id, { pending: null }).then(() =>
        acknowledge('The card keeps its text.'),
      ),
  );

  app.post(
    '/api/card-sources/:id/restore',
    { config: PUBLISH, schema: { summary: "Bring back a card's earlier text", ...done } },
    ({ scope, params }) =>
      switchText(deps, scope, params.id, 'earlier').then(() => acknowledge('The earlier text is back.')),
  );
}
