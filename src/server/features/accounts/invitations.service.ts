import {
  type InvitationPreview,
  type JoinInput,
  type NewInvitation,
  newPassword,
  type People,
  type Session,
} from '../../../contract/accounts.ts';
import type { InvitedRole } from '../../../contract/roles.ts';
import type { Caller } from '../../platform/access/caller.ts';
import { type RateLimit, spend } from '../../platform/access/rate-limits.ts';
import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { randomId, randomToken, sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import { DAY } from '../../platform/time/durations.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { getSite, holdSite } from '../sites/sites.service.ts';
import { actorEmail, createUser, ownerEmail, signIn } from './accounts.service.ts';
import {
  deleteInvitation,
  type InvitationRow,
  selectInvitation,
  selectInvitations,
  upsertInvitation,
} from './invitations.queries.ts';
import { addMember, hasOtherSites } from './members.service.ts';
import { selectMembers } from './memberships.queries.ts';
import { hashPassword } from './passwords.service.ts';
import { type StartedSession, startSession } from './sessions.service.ts';
import { selectUser } from './users.queries.ts';

const INVITATION_DAYS = 7;
const INVITATIONS: RateLimit = { name: 'invite', max: 30, windowMs: DAY, what: 'invitations' };

export async function listPeople(deps: Deps, scope: SiteScope): Promise<People> {
  const invitations = await selectInvitations(deps.db, scope);
  const members: People['members'] = [];
  for (const member of await selectMembers(deps.db, scope))
    members.push({ ...member, onlySite: !(await hasOtherSites(deps, member.id)) });
  return {
    members,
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
    `Open this link to join. It works once, for ${INVITATION_DAYS} days.`,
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
  // Counted by person, or every further site would be good for as many mails again.
  await spend(deps, INVITATIONS, scope.userId ?? scope.siteId);
  const id = randomId();
  const token = randomToken();
  const expiresAt = Date.now() + INVITATION_DAYS * DAY;
  await holdSite(deps, scope, async (deps) => {
    if ((await selectMembers(deps.db, scope)).some((member) => member.email === email))
      throw new AppError('conflict', `${email} already belongs to this site.`);
    await upsertInvitation(deps.db, scope, {
      id,
      email,
      role,
      token_hash: sha256(token),
      expires_at: expiresAt,
    });
    await recordEvents(deps, scope, [{ type: 'person.invited', label: email, detail: role }]);
  });
  const link = `${deps.config.publicUrl}/join?token=${token}`;
  return { id, email, role, expiresAt, link, mailed: await mailInvitation(deps, scope, email, link) };
}

function noSuchInvitation(): AppError {
  return new AppError('not_found', 'This invitation has expired, was withdrawn or was already used.');
}

export function withdrawInvitation(deps: Deps, scope: SiteScope, id: string): Promise<void> {
  return holdSite(deps, scope, async (deps) => {
    const email = await deleteInvitation(deps.db, scope, id);
    if (!email) throw noSuchInvitation();
    await recordEvents(deps, scope, [{ type: 'person.uninvited', label: email }]);
  });
}

async function openInvitation({ db }: Deps, token: string): Promise<InvitationRow> {
  const invitation = await selectInvitation(db, sha256(token));
  if (!invitation) throw noSuchInvitation();
  return invitation;
}

export async function previewInvitation(deps: Deps, token: string): Promise<InvitationPreview> {
  const { email, role, page_id } = await openInvitation(deps, token);
  const scope = grantScope(page_id, null);
  const { settings } = await getSite(deps, scope);
  const hasAccount = (await selectUser(deps.db, 'email', email)) !== undefined;
  return { email, pageName: settings.pageName, owner: await ownerEmail(deps, scope), role, hasAccount };
}

/** `findUser` runs only once the invitation is known to be unused. Gives the user's id. */
function accept(
  deps: Deps,
  { id, email, role, page_id }: InvitationRow,
  findUser: (deps: Deps) => Promise<string> | string,
): Promise<string> {
  const site = grantScope(page_id, null);
  return holdSite(deps, site, async (deps) => {
    if (!(await deleteInvitation(deps.db, site, id))) throw noSuchInvitation();
    const userId = await findUser(deps);
    const scope = grantScope(page_id, userId);
    await addMember(deps, scope, userId, role);
    await recordEvents(deps, scope, [{ type: 'person.joined', label: email, detail: role }]);
    return userId;
  });
}

async function joinAsNewUser(
  deps: Deps,
  invitation: InvitationRow,
  password: string,
): Promise<StartedSession> {
  const [mistake] = newPassword.safeParse(password).error?.issues ?? [];
  if (mistake) throw new AppError('bad_input', mistake.message);
  const passwordHash = await hashPassword(password);
  return inTransaction(deps, async (deps) =>
    startSession(
      deps,
      await accept(deps, invitation, (deps) => createUser(deps, invitation.email, passwordHash)),
    ),
  );
}

/**
 * Whoever invites sees the link too, so it never stands in for an existing account: that takes its session or its
 * password. There is no `cookie` for somebody who is signed in already.
 */
export async function join(
  deps: Deps,
  caller: Caller | null,
  { token, password = '' }: JoinInput,
  ip: string,
): Promise<{ session: Session; cookie?: string }> {
  const invitation = await openInvitation(deps, token);
  const { email, role, page_id } = invitation;
  const session = { email, publicId: page_id, role };
  if (caller?.email === email) {
    await accept(deps, invitation, () => caller.userId);
    return { session };
  }
  const { cookie } = (await selectUser(deps.db, 'email', email))
    ? await signIn(deps, { email, password }, ip, (deps, userId) => accept(deps, invitation, () => userId))
    : await joinAsNewUser(deps, invitation, password);
  return { session, cookie };
}
