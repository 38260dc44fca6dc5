import { accessInput } from '../../../contract/access.ts';
import { domainInput } from '../../../contract/domains.ts';
import { acknowledge, acknowledgement, claims } from '../../../contract/fields.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { siteSettings, siteSettingsInput } from '../../../contract/settings.ts';
import { PUBLISH } from '../../platform/access/permissions.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { hashPassword } from '../accounts/passwords.service.ts';
import { refuseOverwriting, resolveSettings, updateSettings } from '../sites/settings.service.ts';
import { changeSite, getSite } from '../sites/sites.service.ts';
import { saveAccess } from './access/access.service.ts';
import { refuseUnlessOwnDomain, saveDomain } from './domains/domains.service.ts';

const basedOn = siteSettings
  .partial()
  .optional()
  .describe("Settings as they were read. Sent along, they make overwriting someone else's change a 409.");

const settingsChange = siteSettingsInput.extend({
  ...claims,
  ...accessInput.shape,
  domain: domainInput.optional(),
  basedOn,
});

/** Programs send back all that they have read, so an unchanged value asks for no right. */
function ifChanged<Value>(sent: Value | undefined, stored: Value): Value | undefined {
  return sent === stored ? undefined : sent;
}

/** One call changes the look, the domain and the access: all of them, or none. */
export function settingsRoute(app: App, deps: Deps): void {
  app.put(
    '/api/MetaData',
    {
      config: PUBLISH,
      schema: {
        summary:
          "Change the page's settings. Only its owner may change `domain`, `access` and `accessPassword`",
        body: settingsChange,
        response: { 200: acknowledgement.extend({ settings: siteSettings }) },
      },
    },
    async ({ scope, hostname, body }) => {
      const { email: _email, publicId: _publicId, basedOn, accessPassword, ...sent } = body;
      const { domain: sentDomain, access: sentAccess, ...rest } = sent;
      const { settings: stored } = await getSite(deps, scope);
      const domain = ifChanged(sentDomain, stored.domain);
      const access = ifChanged(sentAccess, stored.access);
      const needsOwner = [domain, access, accessPassword].some((value) => value !== undefined);
      if (needsOwner && !(await actorMay(deps.db, scope, 'manage')))
        throw new AppError('forbidden', scope.tokenName ? MESSAGES.notForTokens : MESSAGES.ownerOnly);

      if (domain) await refuseUnlessOwnDomain(deps, scope, domain, hostname);
      const passwordHash = accessPassword && (await hashPassword(accessPassword));
      const change = await resolveSettings(deps, scope, rest);
      const settings = await changeSite(deps, scope, async (deps) => {
        refuseOverwriting((await getSite(deps, scope)).settings, { domain, access }, basedOn ?? {});
        if (domain !== undefined) await saveDomain(deps, scope, domain);
        await saveAccess(deps, scope, access, passwordHash);
        return updateSettings(deps, scope, change, basedOn);
      });
      return { ...acknowledge(MESSAGES.settingsSaved), settings };
    },
  );
}
