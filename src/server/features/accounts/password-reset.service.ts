import { type RateLimit, spend } from '../../platform/access/rate-limits.ts';
import { grantScope } from '../../platform/access/scope.ts';
import { randomToken, sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { HOUR } from '../../platform/time/durations.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { selectMembershipsOf } from './memberships.queries.ts';
import { hashPassword } from './passwords.service.ts';
import { type StartedSession, startSession } from './sessions.service.ts';
import { deleteTokensOf, insertToken, takeToken } from './tokens.queries.ts';
import { selectUser, updatePasswordHash } from './users.queries.ts';

const resets = { windowMs: HOUR, what: 'password resets' };
const BY_ADDRESS: RateLimit = { ...resets, name: 'reset-address', max: 20 };
const BY_ACCOUNT: RateLimit = { ...resets, name: 'reset-account', max: 5 };

/** A link that sets a new password, once, within an hour. Undefined if there is no such account. */
export async function createResetLink({ db, config }: Deps, email: string): Promise<string | undefined> {
  const user = await selectUser(db, 'email', email);
  if (!user) return undefined;
  const token = randomToken();
  await insertToken(db, 'password_resets', {
    token_hash: sha256(token),
    user_id: user.id,
    expires_at: Date.now() + HOUR,
  });
  return `${config.publicUrl}/reset-password?token=${token}`;
}

/** Answers alike for every address. The mail goes out in a job, so that the wait for it gives nothing away. */
export async function requestReset(deps: Deps, email: string, ip: string): Promise<void> {
  await spend(deps, BY_ADDRESS, ip);
  await spend(deps, BY_ACCOUNT, email);
  const user = await selectUser(deps.db, 'email', email);
  if (!user) return;
  // A job belongs to a site, whose people can see and cancel it: the user's own is the best place.
  const memberships = await selectMembershipsOf(deps.db, user.id);
  const home = memberships.find(({ role }) => role === 'owner') ?? memberships[0];
  if (home) await queueJob(deps, grantScope(home.page_id, null), 'mail-reset-link', { email });
}

export async function mailResetLink(deps: Deps, { payload }: JobRun<'mail-reset-link'>): Promise<void> {
  const link = await createResetLink(deps, payload.email);
  if (!link) return;
  await deps.sendMail?.({
    to: payload.email,
    subject: 'Choose a new Askwell password',
    text: [
      'Open this link to choose a new password. It works once, for one hour.',
      link,
      'If you did not ask for it, you can ignore this mail. Your password stays as it is.',
    ].join('\n\n'),
  });
}

/** Inside a transaction: ends all of the user's sessions and reset links, and starts one new session. */
export async function replacePassword(
  deps: Deps,
  userId: string,
  passwordHash: string,
): Promise<StartedSession> {
  await updatePasswordHash(deps.db, userId, passwordHash);
  await deleteTokensOf(deps.db, userId);
  return startSession(deps, userId);
}

export async function resetPassword(
  deps: Deps,
  token: string,
  password: string,
  ip: string,
): Promise<StartedSession> {
  await spend(deps, BY_ADDRESS, ip);
  const passwordHash = await hashPassword(password);
  return inTransaction(deps, async (deps) => {
    const userId = await takeToken(deps.db, 'password_resets', sha256(token));
    if (!userId)
      throw new AppError('bad_input', 'This link has expired or was already used. Please ask for a new one.');
    return replacePassword(deps, userId, passwordHash);
  });
}
