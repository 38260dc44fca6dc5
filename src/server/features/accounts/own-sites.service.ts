import type { NewSiteInput, OwnSite } from '../../../contract/sites.ts';
import type { Caller } from '../../platform/access/caller.ts';
import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { randomId } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { createSite, eraseSite, findSite } from '../sites/sites.service.ts';
import { ownerEmail } from './accounts.service.ts';
import {
  addMember,
  changeMembers,
  endMembership,
  hasOtherSites,
  type Members,
  refuseUnlessOwner,
} from './members.service.ts';

/** The oldest membership first. */
export async function listSites(deps: Deps, { userId, memberships }: Caller): Promise<OwnSite[]> {
  const sites: OwnSite[] = [];
  for (const { siteId, role } of memberships) {
    const site = await findSite(deps, siteId);
    const owner = await ownerEmail(deps, grantScope(siteId, userId));
    if (site) sites.push({ publicId: siteId, pageName: site.settings.pageName, role, owner });
  }
  return sites;
}

/** Gives its public id. */
export async function addSite(
  deps: Deps,
  { userId, memberships }: Caller,
  chosen: NewSiteInput,
): Promise<string> {
  if (deps.config.signups === 'closed' && !memberships.some(({ role }) => role === 'owner')) {
    throw new AppError('forbidden', 'On this Askwell, only somebody who owns a site can add another.');
  }
  return inTransaction(deps, async (deps) => {
    const { siteId } = await createSite(deps, randomId(), chosen);
    const scope = grantScope(siteId, userId);
    await addMember(deps, scope, userId, 'owner');
    await recordEvents(deps, scope, [{ type: 'site.created', label: chosen.pageName }]);
    return siteId;
  });
}

/** Inside `changeMembers`. */
export async function depart(deps: Deps, scope: SiteScope, { self }: Members): Promise<void> {
  await recordEvents(deps, scope, [{ type: 'person.left', label: self.email }]);
  await endMembership(deps, scope, self.id, 'left');
}

/** Inside `changeMembers`. People who belong to nothing else lose their accounts with it. */
export async function dissolve(deps: Deps, scope: SiteScope, { self, others }: Members): Promise<void> {
  for (const { id } of [self, ...others]) await endMembership(deps, scope, id, 'deleted');
  await eraseSite(deps, scope);
}

export function leaveSite(deps: Deps, scope: SiteScope): Promise<void> {
  return changeMembers(deps, scope, async (deps, members) => {
    if (members.self.role === 'owner') {
      throw new AppError(
        'conflict',
        'A site needs its owner. Hand it over to a colleague first, or delete it.',
      );
    }
    if (!(await hasOtherSites(deps, members.self.id))) {
      throw new AppError(
        'conflict',
        'This is your only site, and an account needs one. To leave it, delete your account.',
      );
    }
    await depart(deps, scope, members);
  });
}

export function deleteSite(deps: Deps, scope: SiteScope): Promise<void> {
  return changeMembers(deps, scope, async (deps, members) => {
    refuseUnlessOwner(members);
    if (!(await hasOtherSites(deps, members.self.id))) {
      throw new AppError(
        'conflict',
        'This is your only site, and an account needs one. Add another site first, or delete your account.',
      );
    }
    await dissolve(deps, scope, members);
  });
}
