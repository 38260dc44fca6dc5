import { z } from 'zod';
import {
  invitationPreview,
  inviteInput,
  linkToken,
  newInvitation,
  passwordByLink,
  people,
  session,
} from '../../../contract/accounts.ts';
import { acknowledge, acknowledgement, id } from '../../../contract/fields.ts';
import { ANYONE, MANAGE } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import {
  invite,
  join,
  listPeople,
  previewInvitation,
  removeColleague,
  withdrawInvitation,
} from './colleagues.service.ts';
import { sendSession } from './routes.ts';

export function colleagueRoutes(app: App, deps: Deps): void {
  const removal = { params: z.object({ id }), response: { 200: acknowledgement } };

  app.get(
    '/api/people',
    {
      config: MANAGE,
      schema: { summary: "List the page's people and open invitations", response: { 200: people } },
    },
    ({ scope }) => listPeople(deps, scope),
  );

  app.post(
    '/api/invitations',
    {
      config: MANAGE,
      schema: { summary: 'Invite a colleague', body: inviteInput, response: { 200: newInvitation } },
    },
    ({ scope, body }) => invite(deps, scope, body.invitee, body.role),
  );

  app.delete(
    '/api/invitations/:id',
    { config: MANAGE, schema: { summary: 'Withdraw an invitation', ...removal } },
    ({ scope, params }) =>
      withdrawInvitation(deps, scope, params.id).then(() => acknowledge('Invitation withdrawn.')),
  );

  app.delete(
    '/api/colleagues/:id',
    { config: MANAGE, schema: { summary: 'Remove a colleague', ...removal } },
    ({ scope, params }) =>
      removeColleague(deps, scope, params.id).then(() => acknowledge('Colleague removed.')),
  );

  app.get(
    '/api/join',
    {
      config: ANYONE,
      schema: {
        summary: 'Read an invitation',
        querystring: z.object({ token: linkToken }),
        response: { 200: invitationPreview },
      },
    },
    ({ query }) => previewInvitation(deps, query.token),
  );

  app.post(
    '/api/join',
    {
      config: ANYONE,
      schema: {
        summary: 'Accept an invitation and sign in',
        body: passwordByLink,
        response: { 200: session },
      },
    },
    async ({ body }, reply) => sendSession(reply, await join(deps, body.token, body.password)),
  );
}
