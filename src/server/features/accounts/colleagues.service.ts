import type { InvitationPreview, NewInvitation, People } from '../../../contract/accounts.ts';
import type { InvitedRole } from '../../../contract/roles.ts';
import { type RateLimit, spend } from '../../platform/access/rate-limits.ts';
import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { randomId, randomToken, sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { DAY } from '../../platform/time/durations.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import { actorEmail, createUser } from './accounts.service.ts';
import {
  deleteInvitation,
  type InvitationRow,
  selectInvitation,
  selectInvitations,
  upsertInvitation,
} from './invitations.queries.ts';
import { hashPassword } from './passwords.ts';
import { type StartedSession, startSession } from './sessions.service.ts';
import { deleteUsers, insertMembership, selectMembers, selectUser } from './users.queries.ts';

const INVITATION_DAYS = 7;
const INVITATIONS: RateLimit = { name: 'invite', max: 30, windowMs: DAY, what: 'invitations' };

export async function listPeople({ db }: Deps, scope: SiteScope): Promise<People> {
  const invitations = await selectInvitations(db, scope);
  return {
    members: await selectMembers(db, scope),
    invitations: invitations.map(({ id, email, role, expires_at }) => ({
      id,
      email,
      role,
      expiresAt: expires_at,
    })),
  };
}

/** False if no mail went out. The owner has the link anyway, and can pass it on. */
async function mailInvitation(deps: Deps, scope: SiteScope, to: string, link: string): Promise<boolean> {
  if (!deps.sendMail) return false;
  const text = [
    `${await actorEmail(deps, scope)} invites you to work on their help page in Askwell.`,
    `Open this link to choose a password. It works once, for ${INVITATION_DAYS} days.`,
    link,
  ].join('\n\n');
  try {
    await deps.sendMail({ to, subject: 'You are invited to Askwell', text });
    return true;
  } catch (err) {
    deps.log.warn({ err }, 'could not mail an invitation');
    return false;
  }
}

export async function invite(
  deps: Deps,
  scope: SiteScope,
  email: string,
  role: InvitedRole,
): Promise<NewInvitation> {
  await spend(deps, INVITATIONS, scope.siteId);
  if (await selectUser(deps.db, 'email', email)) {
    throw new AppError(
      'conflict',
      `${email} already has an account, and an account works on one page. Please invite another address.`,
    );
  }
  const id = randomId();
  const token = randomToken();
  const expiresAt = Date.now() + INVITATION_DAYS * DAY;
  await upsertInvitation(deps.db, scope, {
    id,
    email,
    role,
    token_hash: sha256(token),
    expires_at: expiresAt,
  });
  const link = `${deps.config.publicUrl}/join?token=${token}`;
  return { id, email, role, expiresAt, link, mailed: await mailInvitation(deps, scope, email, link) };
}

function noSuchInvitation(): AppError {
  return new AppError('not_found', 'This invitation has expired, was withdrawn or was already used.');
}

export async function withdrawInvitation({ db }: Deps, scope: SiteScope, id: string): Promise<void> {
  if (!(await deleteInvitation(db, scope, id))) throw noSuchInvitation();
}

async function openInvitation({ db }: Deps, token: string): Promise<InvitationRow & { scope: SiteScope }> {
  const invitation = await selectInvitation(db, sha256(token));
  if (!invitation) throw noSuchInvitation();
  return { ...invitation, scope: grantScope(invitation.page_id, null) };
}

export async function previewInvitation(deps: Deps, token: string): Promise<InvitationPreview> {
  const { email, scope } = await openInvitation(deps, token);
  return { email, pageName: (await getSite(deps, scope)).settings.pageName };
}

export async function join(deps: Deps, token: string, password: string): Promise<StartedSession> {
  const { id, email, role, scope } = await openInvitation(deps, token);
  const passwordHash = await hashPassword(password);
  return inTransaction(deps, async (deps) => {
    await withdrawInvitation(deps, scope, id);
    const userId = await createUser(deps, email, passwordHash);
    await insertMembership(deps.db, scope, userId, role);
    return startSession(deps, userId);
  });
}

/** Ends their account and sessions. What they wrote stays, under their address. */
export async function removeColleague({ db }: Deps, scope: SiteScope, userId: string): Promise<void> {
  const members = await selectMembers(db, scope);
  if (!members.some(({ id, role }) => id === userId && role !== 'owner')) {
    throw new AppError('not_found', 'There is no such colleague.');
  }
  await deleteUsers(db, [userId]);
}
