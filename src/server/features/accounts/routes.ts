import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import {
  emailAddress,
  installation,
  passwordByLink,
  type Session,
  session,
  signInInput,
  signUpInput,
} from '../../../contract/accounts.ts';
import { acknowledge, acknowledgement } from '../../../contract/fields.ts';
import { ANYONE, inPerson, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { signedIn } from './access.ts';
import { signIn, signUp, signupsOpen } from './accounts.service.ts';
import { siteInHeader } from './claims.ts';
import { requestReset, resetPassword } from './password-reset.service.ts';
import { endSession, type StartedSession, toSession } from './sessions.service.ts';

const NO_MAIL =
  'Mail is not set up on this Askwell, so no link can be sent. Ask whoever runs it to run "askwell reset-password" with your email address.';

export function sendSession(reply: FastifyReply, { caller, cookie }: StartedSession): Session {
  reply.header('set-cookie', cookie);
  return toSession(caller, siteInHeader(reply.request));
}

export function accountRoutes(app: App, deps: Deps): void {
  const response = { 200: session };

  app.post(
    '/api/signup',
    {
      config: inPerson(ANYONE),
      schema: { summary: 'Create an account and its page', body: signUpInput, response },
    },
    async ({ body, ip }, reply) => sendSession(reply, await signUp(deps, body, ip)),
  );

  app.post(
    '/api/signin',
    { config: inPerson(ANYONE), schema: { summary: 'Sign in', body: signInInput, response } },
    async ({ body, ip }, reply) => sendSession(reply, await signIn(deps, body, ip)),
  );

  app.post(
    '/api/signout',
    { config: inPerson(ANYONE), schema: { summary: 'Sign out' } },
    async ({ headers }, reply) =>
      reply
        .header('set-cookie', await endSession(deps, headers.cookie))
        .status(204)
        .send(),
  );

  app.get(
    '/api/session',
    { config: inPerson(READ), schema: { summary: 'Who is signed in', response } },
    async (request) => toSession(signedIn(request), request.scope.siteId),
  );

  app.post(
    '/api/forgot-password',
    {
      config: inPerson(ANYONE),
      schema: {
        summary: 'Mail a link that sets a new password',
        body: z.object({ email: emailAddress }),
        response: { 200: acknowledgement.extend({ mail: z.boolean() }) },
      },
    },
    async ({ body, ip }) => {
      if (!deps.sendMail) return { ...acknowledge(NO_MAIL), mail: false };
      await requestReset(deps, body.email, ip);
      return {
        ...acknowledge('If there is an account for this address, a link has been sent to it.'),
        mail: true,
      };
    },
  );

  app.post(
    '/api/reset-password',
    {
      config: inPerson(ANYONE),
      schema: { summary: 'Set a new password and sign in', body: passwordByLink, response },
    },
    async ({ body, ip }, reply) =>
      sendSession(reply, await resetPassword(deps, body.token, body.password, ip)),
  );

  app.get(
    '/api/installation',
    {
      config: inPerson(ANYONE),
      schema: {
        summary: 'What this installation offers, and who is signed in',
        response: { 200: installation },
      },
    },
    async ({ caller, member }) => ({
      publicUrl: deps.config.publicUrl,
      signupsOpen: await signupsOpen(deps),
      mail: deps.sendMail !== undefined,
      links: deps.config.links,
      session: caller && toSession(caller, member?.scope.siteId),
    }),
  );
}
