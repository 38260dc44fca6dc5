import { LIMITS } from '../../../contract/limits.ts';
import { type Farewell, MESSAGES } from '../../../contract/messages.ts';
import type { InvitedRole, Role } from '../../../contract/roles.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { holdSite } from '../sites/sites.service.ts';
import { noteEndOfMembership, noteEndOfSessions } from './farewells.service.ts';
import {
  deleteMembership,
  insertMembership,
  type MemberRow,
  selectMembers,
  selectMembershipsOf,
  updateRole,
} from './memberships.queries.ts';
import { deleteUser, holdUsers } from './users.queries.ts';

// Two things always hold: a site has one owner, and an account has at least one site.

/** Inside a transaction. */
export async function addMember({ db }: Deps, scope: SiteScope, userId: string, role: Role): Promise<void> {
  if ((await holdUsers(db, [userId])) === 0) throw new AppError('signed_out', MESSAGES.signInAgain);
  const earlier = await selectMembershipsOf(db, userId);
  if (earlier.length >= LIMITS.sitesPerAccount) {
    throw new AppError(
      'past_limit',
      `An account can have at most ${LIMITS.sitesPerAccount} sites. Please delete or leave one first.`,
    );
  }
  // Always the newest, whatever the clock says: calls that name no site go to the oldest.
  const createdAt = Math.max(Date.now(), (earlier.at(-1)?.created_at ?? 0) + 1);
  await insertMembership(db, scope, { user_id: userId, role, created_at: createdAt });
}

export async function hasOtherSites({ db }: Deps, userId: string): Promise<boolean> {
  return (await selectMembershipsOf(db, userId)).length > 1;
}

/** Inside `changeMembers`. The account ends too if this was its only site. */
export async function endMembership(
  deps: Deps,
  scope: SiteScope,
  userId: string,
  reason: Farewell,
): Promise<void> {
  if (await hasOtherSites(deps, userId)) {
    await noteEndOfMembership(deps, scope, userId, reason);
    await deleteMembership(deps.db, scope, userId);
  } else {
    await noteEndOfSessions(deps, userId, reason);
    await deleteUser(deps.db, userId);
  }
}

export interface Members {
  /** Whoever is acting. */
  self: MemberRow;
  others: MemberRow[];
}

/** The transaction for a change of a site's people. What `work` reads of them stays true until it commits. */
export function changeMembers<T>(
  deps: Deps,
  scope: SiteScope,
  work: (deps: Deps, members: Members) => Promise<T>,
): Promise<T> {
  return holdSite(deps, scope, async (deps) => {
    const members = await selectMembers(deps.db, scope);
    const self = members.find(({ id }) => id === scope.userId);
    if (!self) throw new AppError('forbidden', 'You no longer belong to this site.');
    await holdUsers(
      deps.db,
      members.map(({ id }) => id),
    );
    return work(deps, { self, others: members.filter((member) => member !== self) });
  });
}

/** Asked again inside the transaction, because the site may have been handed over since the call began. */
export function refuseUnlessOwner({ self }: Members): void {
  if (self.role !== 'owner') throw new AppError('forbidden', MESSAGES.ownerOnly);
}

function colleagueAmong(members: MemberRow[], userId: string): MemberRow {
  const found = members.find(({ id, role }) => id === userId && role !== 'owner');
  if (!found) throw new AppError('not_found', 'There is no such colleague.');
  return found;
}

export async function getColleague({ db }: Deps, scope: SiteScope, userId: string): Promise<MemberRow> {
  return colleagueAmong(await selectMembers(db, scope), userId);
}

function changeColleague(
  deps: Deps,
  scope: SiteScope,
  userId: string,
  work: (deps: Deps, colleague: MemberRow, owner: MemberRow) => Promise<void>,
): Promise<void> {
  return changeMembers(deps, scope, (deps, members) => {
    refuseUnlessOwner(members);
    return work(deps, colleagueAmong(members.others, userId), members.self);
  });
}

/** What they wrote stays, under their address. */
export function removeColleague(deps: Deps, scope: SiteScope, userId: string): Promise<void> {
  return changeColleague(deps, scope, userId, async (deps, { email }) => {
    await recordEvents(deps, scope, [{ type: 'person.removed', label: email }]);
    await endMembership(deps, scope, userId, 'removed');
  });
}

export function changeRole(deps: Deps, scope: SiteScope, userId: string, role: InvitedRole): Promise<void> {
  return changeColleague(deps, scope, userId, async (deps, colleague) => {
    if (colleague.role === role) return;
    await updateRole(deps.db, scope, userId, role);
    await recordEvents(deps, scope, [{ type: `person.made-${role}`, label: colleague.email }]);
  });
}

/** The former owner stays, as a colleague. */
export function handOver(deps: Deps, scope: SiteScope, userId: string): Promise<void> {
  return changeColleague(deps, scope, userId, async (deps, { email }, owner) => {
    await updateRole(deps.db, scope, owner.id, 'colleague');
    await updateRole(deps.db, scope, userId, 'owner');
    await recordEvents(deps, scope, [{ type: 'person.made-owner', label: email }]);
  });
}
