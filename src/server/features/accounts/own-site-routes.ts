import { z } from 'zod';
import { confirmation } from '../../../contract/accounts.ts';
import { acknowledge, acknowledgement, id } from '../../../contract/fields.ts';
import { newSiteInput, ownSites } from '../../../contract/sites.ts';
import { ACCOUNT, inPerson, MANAGE, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { signedIn } from './access.ts';
import { confirmPassword } from './own-account.service.ts';
import { addSite, deleteSite, leaveSite, listSites } from './own-sites.service.ts';

export function ownSiteRoutes(app: App, deps: Deps): void {
  const ofOneSite = { params: z.object({ publicId: id }), response: { 200: acknowledgement } };

  app.get(
    '/api/sites',
    {
      config: ACCOUNT,
      schema: { summary: 'List the sites that you belong to', response: { 200: ownSites } },
    },
    async (request) => ({ sites: await listSites(deps, signedIn(request)) }),
  );

  app.post(
    '/api/sites',
    {
      config: ACCOUNT,
      schema: {
        summary: 'Add a site of your own',
        body: newSiteInput,
        response: { 200: z.object({ publicId: z.string() }) },
      },
    },
    async (request) => ({ publicId: await addSite(deps, signedIn(request), request.body) }),
  );

  app.delete(
    '/api/sites/:publicId',
    {
      config: MANAGE,
      schema: { summary: 'Delete a site and all its data', body: confirmation, ...ofOneSite },
    },
    async (request) => {
      await confirmPassword(deps, signedIn(request), request.body.password, request.ip);
      await deleteSite(deps, request.scope);
      return acknowledge('The site has been deleted.');
    },
  );

  app.post(
    '/api/sites/:publicId/leave',
    { config: inPerson(READ), schema: { summary: "Leave somebody else's site", ...ofOneSite } },
    ({ scope }) => leaveSite(deps, scope).then(() => acknowledge('You have left the site.')),
  );
}
