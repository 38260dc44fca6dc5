import type { Caller } from '../../platform/access/caller.ts';
import { grantScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { checkPassword, startAfreshIfEmpty } from './accounts.service.ts';
import { changeMembers } from './members.service.ts';
import { selectMembershipsOf } from './memberships.queries.ts';
import { depart, dissolve } from './own-sites.service.ts';
import { replacePassword } from './password-reset.service.ts';
import { hashPassword } from './passwords.service.ts';
import type { StartedSession } from './sessions.service.ts';
import { deleteTokensOf } from './tokens.queries.ts';
import { holdPassword, type UserRow } from './users.queries.ts';

/** Not a 401, which callers take to mean that the session has ended. */
function wrongPassword(): AppError {
  return new AppError('bad_input', 'That is not your current password.');
}

export async function confirmPassword(
  deps: Deps,
  { email }: Caller,
  password: string,
  ip: string,
): Promise<UserRow> {
  const user = await checkPassword(deps, { email, password }, ip);
  if (!user) throw wrongPassword();
  return user;
}

export async function changePassword(
  deps: Deps,
  confirmed: UserRow,
  password: string,
): Promise<StartedSession> {
  const passwordHash = await hashPassword(password);
  return inTransaction(deps, async (deps) => {
    if (!(await holdPassword(deps.db, confirmed))) throw wrongPassword();
    return replacePassword(deps, confirmed.id, passwordHash);
  });
}

/** Deletes the sites that the user owns and leaves the others. The account ends with the last of them. */
export function deleteAccount(deps: Deps, confirmed: UserRow): Promise<void> {
  return inTransaction(deps, async (deps) => {
    if (!(await holdPassword(deps.db, confirmed))) throw wrongPassword();
    await deleteTokensOf(deps.db, confirmed.id);
    for (const { page_id } of await selectMembershipsOf(deps.db, confirmed.id)) {
      const scope = grantScope(page_id, confirmed.id);
      await changeMembers(deps, scope, (deps, members) =>
        (members.self.role === 'owner' ? dissolve : depart)(deps, scope, members),
      );
    }
    await startAfreshIfEmpty(deps);
  });
}
