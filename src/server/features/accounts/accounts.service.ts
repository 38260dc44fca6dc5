import type { Credentials } from '../../../contract/accounts.ts';
import { type RateLimit, spend } from '../../platform/access/rate-limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { randomId } from '../../platform/access/secrets.ts';
import {
  claimInstallationValue,
  deleteInstallationValues,
  holdInstallationValues,
  selectInstallationValue,
} from '../../platform/database/installation.queries.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { HOUR } from '../../platform/time/durations.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { createSite } from '../sites/sites.service.ts';
import { addMember } from './members.service.ts';
import { selectMembers } from './memberships.queries.ts';
import { hashPassword, tryPassword } from './passwords.service.ts';
import { type StartedSession, startSession } from './sessions.service.ts';
import { countUsers, holdPassword, insertUser, selectUser, type UserRow } from './users.queries.ts';

const FIRST_ACCOUNT = 'first-account';

const SIGN_UPS: RateLimit = { name: 'sign-up', max: 30, windowMs: HOUR, what: 'new accounts' };

export async function signupsOpen({ config, db }: Deps): Promise<boolean> {
  return config.signups === 'open' || (await selectInstallationValue(db, FIRST_ACCOUNT)) === undefined;
}

/** Whether this user set the installation up, and so may change what all its sites share. */
export async function isFirstAccount({ db }: Deps, scope: SiteScope): Promise<boolean> {
  return scope.tokenName === null && (await selectInstallationValue(db, FIRST_ACCOUNT)) === scope.userId;
}

/** Inside a transaction. Once the last account is gone, the next one sets Askwell up and inherits no model key. */
export async function startAfreshIfEmpty({ db }: Deps): Promise<void> {
  await holdInstallationValues(db);
  if ((await countUsers(db)) === 0) await deleteInstallationValues(db);
}

/** Gives the new user's id. */
export async function createUser({ db }: Deps, email: string, passwordHash: string): Promise<string> {
  const id = randomId();
  if (!(await insertUser(db, { id, email, password_hash: passwordHash, created_at: Date.now() }))) {
    throw new AppError(
      'conflict',
      'An account with this email address already exists. Please sign in instead.',
    );
  }
  return id;
}

export async function signUp(
  deps: Deps,
  { email, password }: Credentials,
  ip: string,
): Promise<StartedSession> {
  const closed = new AppError(
    'forbidden',
    'This Askwell takes no new accounts. Please ask its owner for an invitation.',
  );
  if (!(await signupsOpen(deps))) throw closed;
  await spend(deps, SIGN_UPS, ip);
  const passwordHash = await hashPassword(password);

  return inTransaction(deps, async (deps) => {
    const userId = await createUser(deps, email, passwordHash);
    // Checked again here, because two people may race for the first account.
    const first = await claimInstallationValue(deps.db, FIRST_ACCOUNT, userId);
    if (!first && deps.config.signups === 'closed') throw closed;
    await addMember(deps, await createSite(deps), userId, 'owner');
    return startSession(deps, userId);
  });
}

/** Gives the user if the password is right. */
export async function checkPassword(
  deps: Deps,
  { email, password }: Credentials,
  ip: string,
): Promise<UserRow | undefined> {
  const user = await selectUser(deps.db, 'email', email);
  return (await tryPassword(deps, { password, ip }, email, user?.password_hash)) ? user : undefined;
}

/** `first` joins the transaction that starts the session. */
export async function signIn(
  deps: Deps,
  credentials: Credentials,
  ip: string,
  first?: (deps: Deps, userId: string) => Promise<unknown>,
): Promise<StartedSession> {
  const wrong = new AppError('wrong_credentials', 'The email address or password is not right.');
  const user = await checkPassword(deps, credentials, ip);
  if (!user) throw wrong;
  return inTransaction(deps, async (deps) => {
    await first?.(deps, user.id);
    // The check takes long enough for a reset to come in between, which this session would outlast.
    if (!(await holdPassword(deps.db, user))) throw wrong;
    return startSession(deps, user.id);
  });
}

/** The email address of whoever is acting, or null for Askwell itself. */
export async function actorEmail({ db }: Deps, scope: SiteScope): Promise<string | null> {
  return (scope.userId && (await selectUser(db, 'id', scope.userId))?.email) ?? null;
}

export async function ownerEmail({ db }: Deps, scope: SiteScope): Promise<string | undefined> {
  return (await selectMembers(db, scope)).find((member) => member.role === 'owner')?.email;
}
