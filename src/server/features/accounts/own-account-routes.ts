import { Readable } from 'node:stream';
import { changePasswordInput, deleteAccountInput, session } from '../../../contract/accounts.ts';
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

  app.post(
    '/api/account/delete',
    {
      config: MANAGE,
      schema: {
        summary: 'Delete the page, its people and all its data',
        body: deleteAccountInput,
        response: { 200: acknowledgement },
      },
    },
    async (request, reply) => {
      await confirmPassword(deps, signedIn(request), request.body.password, request.ip);
      await deleteAccount(deps, request.scope);
      reply.header('set-cookie', await endSession(deps, request.headers.cookie));
      return acknowledge('Your account has been deleted.');
    },
  );
}
