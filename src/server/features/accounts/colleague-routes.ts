import { z } from 'zod';
import {
  confirmation,
  invitationPreview,
  inviteInput,
  joinInput,
  linkToken,
  newInvitation,
  people,
  roleInput,
  session,
} from '../../../contract/accounts.ts';
import { acknowledge, acknowledgement, id } from '../../../contract/fields.ts';
import { ANYONE, inPerson, MANAGE } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { signedIn } from './access.ts';
import { invite, join, listPeople, previewInvitation, withdrawInvitation } from './invitations.service.ts';
import { changeRole, getColleague, handOver, removeColleague } from './members.service.ts';
import { confirmPassword } from './own-account.service.ts';

export function colleagueRoutes(app: App, deps: Deps): void {
  const byId = { params: z.object({ id }), response: { 200: acknowledgement } };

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
      schema: {
        summary: 'Invite a colleague or a writer',
        body: inviteInput,
        response: { 200: newInvitation },
      },
    },
    ({ scope, body }) => invite(deps, scope, body.invitee, body.role),
  );

  app.delete(
    '/api/invitations/:id',
    { config: MANAGE, schema: { summary: 'Withdraw an invitation', ...byId } },
    ({ scope, params }) =>
      withdrawInvitation(deps, scope, params.id).then(() => acknowledge('Invitation withdrawn.')),
  );

  app.delete(
    '/api/colleagues/:id',
    { config: MANAGE, schema: { summary: 'Remove a colleague', ...byId } },
    ({ scope, params }) =>
      removeColleague(deps, scope, params.id).then(() => acknowledge('Colleague removed.')),
  );

  app.put(
    '/api/colleagues/:id',
    { config: MANAGE, schema: { summary: "Change a person's role", body: roleInput, ...byId } },
    ({ scope, params, body }) =>
      changeRole(deps, scope, params.id, body.role).then(() => acknowledge('Role changed.')),
  );

  app.post(
    '/api/colleagues/:id/hand-over',
    {
      config: MANAGE,
      schema: { summary: 'Make a colleague the owner, and become a colleague', body: confirmation, ...byId },
    },
    async (request) => {
      const { id, email } = await getColleague(deps, request.scope, request.params.id);
      await confirmPassword(deps, signedIn(request), request.body.password, request.ip);
      await handOver(deps, request.scope, id);
      return acknowledge(`${email} now owns this site.`);
    },
  );

  app.get(
    '/api/join',
    {
      config: inPerson(ANYONE),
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
      config: inPerson(ANYONE),
      schema: {
        summary: 'Accept an invitation and sign in',
        body: joinInput,
        response: { 200: session },
      },
    },
    async ({ caller, body, ip }, reply) => {
      const joined = await join(deps, caller, body, ip);
      if (joined.cookie) reply.header('set-cookie', joined.cookie);
      return joined.session;
    },
  );
}
