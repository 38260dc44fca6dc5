import { z } from 'zod';
import { binnedCard } from '../../../contract/bin.ts';
import { cardIds } from '../../../contract/cards.ts';
import { acknowledge, acknowledgement } from '../../../contract/fields.ts';
import { PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listBinnedCards, purgeCards, restoreCards } from './card-bin.service.ts';

export function cardBinRoutes(app: App, deps: Deps): void {
  const chosen = { body: z.object({ ids: cardIds }), response: { 200: acknowledgement } };

  app.get(
    '/api/bin/cards',
    {
      config: READ,
      schema: { summary: 'List the cards in the bin', response: { 200: z.array(binnedCard) } },
    },
    ({ scope }) => listBinnedCards(deps, scope),
  );

  app.post(
    '/api/bin/cards/restore',
    { config: PUBLISH, schema: { summary: 'Take cards out of the bin', ...chosen } },
    ({ scope, body }) => restoreCards(deps, scope, body.ids).then(() => acknowledge('Restored.')),
  );

  app.post(
    '/api/bin/cards/purge',
    { config: PUBLISH, schema: { summary: 'Delete cards in the bin for good', ...chosen } },
    ({ scope, body }) => purgeCards(deps, scope, body.ids).then(() => acknowledge('Deleted for good.')),
  );
}
