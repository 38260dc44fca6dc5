import type { AccessState } from '../../../../contract/access.ts';
import type { EventType } from '../../../../contract/events.ts';
import type { SiteSettings } from '../../../../contract/settings.ts';
import type { SiteScope } from '../../../platform/access/scope.ts';
import { randomToken } from '../../../platform/access/secrets.ts';
import { bit } from '../../../platform/database/schema.ts';
import { recordEvents } from '../../../platform/events/record.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import { changeSite, getSite, type Site } from '../../sites/sites.service.ts';
import { updateAccess } from './access.queries.ts';

function record(deps: Deps, { scope, settings }: Site, type: EventType): Promise<void> {
  return recordEvents(deps, scope, [{ type, label: settings.pageName }]);
}

/** Inside `changeSite`. What is undefined stays as it is. */
export async function saveAccess(
  deps: Deps,
  scope: SiteScope,
  access: SiteSettings['access'] | undefined,
  passwordHash: string | null | undefined,
): Promise<void> {
  const site = await getSite(deps, scope);
  if (access && access !== site.settings.access) {
    await updateAccess(deps.db, scope, {
      is_private: bit(access === 'private'),
      link_secret: site.secrets.link ?? randomToken(),
    });
    await record(deps, site, `access.made-${access}`);
  }
  if (passwordHash !== undefined && passwordHash !== site.secrets.passwordHash) {
    await updateAccess(deps.db, scope, { access_password_hash: passwordHash });
    await record(deps, site, passwordHash ? 'access.password-set' : 'access.password-removed');
  }
}

export async function getAccessState(deps: Deps, scope: SiteScope): Promise<AccessState> {
  const { secrets } = await getSite(deps, scope);
  return { hasPassword: secrets.passwordHash !== null, linkSecret: secrets.link };
}

export function renewLinkSecret(deps: Deps, scope: SiteScope): Promise<AccessState> {
  return changeSite(deps, scope, async (deps) => {
    await updateAccess(deps.db, scope, { link_secret: randomToken() });
    await record(deps, await getSite(deps, scope), 'access.secret-renewed');
    return getAccessState(deps, scope);
  });
}
