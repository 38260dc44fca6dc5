import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { changePasswordInput, confirmation, session } from '../../../contract/accounts.ts';
import { acknowledge, acknowledgement } from '../../../contract/fields.ts';
import { ACCOUNT, MANAGE } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { signedIn } from './access.ts';
import { downloadEverything } from './download.service.ts';
import { changePassword, confirmPassword, deleteAccount } from './own-account.service.ts';
import { sendSession } from './routes.ts';
import { endSession } from './sessions.service.ts';

export function ownAccountRoutes(app: App, deps: Deps): void {
  app.post(
    '/api/account/password',
    {
      config: ACCOUNT,
      schema: {
        summary: 'Change your password and end your other sessions',
        body: changePasswordInput,
        response: { 200: session },
      },
    },
    async (request, reply) => {
      const user = await confirmPassword(deps, signedIn(request), request.body.password, request.ip);
      return sendSession(reply, await changePassword(deps, user, request.body.newPassword));
    },
  );

  app.get(
    '/api/account/download',
    { config: MANAGE, schema: { summary: 'Download everything that belongs to the page, as a ZIP archive' } },
    ({ scope }, reply) =>
      reply
        .type('application/zip')
        .header(
          'content-disposition',
          `attachment; filename="askwell-${new Date().toISOString().slice(0, 10)}.zip"`,
        )
        .send(Readable.from(downloadEverything(deps, scope), { objectMode: false })),
  );

  const deletion = { body: confirmation, response: { 200: acknowledgement } };
  async function deleteOwnAccount(
    request: FastifyRequest<{ Body: { password: string } }>,
    reply: FastifyReply,
  ): Promise<ReturnType<typeof acknowledge>> {
    await deleteAccount(
      deps,
      await confirmPassword(deps, signedIn(request), request.body.password, request.ip),
    );
    reply.header('set-cookie', await endSession(deps, request.headers.cookie));
    return acknowledge('Your account has been deleted.');
  }

  app.delete(
    '/api/account',
    { config: ACCOUNT, schema: { summary: 'Delete your account and the sites that you own', ...deletion } },
    deleteOwnAccount,
  );

  // A colleague's call has always been refused here, and programs may count on that.
  app.post(
    '/api/account/delete',
    {
      config: MANAGE,
      schema: { summary: 'As an owner, delete your account and the sites that you own', ...deletion },
    },
    deleteOwnAccount,
  );
}
