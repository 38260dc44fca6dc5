import type { Caller } from '../../platform/access/caller.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { deleteInBatches, describeSiteTables } from '../../platform/database/any-table.queries.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { changeSite } from '../sites/sites.service.ts';
import { checkPassword } from './accounts.service.ts';
import { replacePassword } from './password-reset.service.ts';
import { hashPassword } from './passwords.ts';
import type { StartedSession } from './sessions.service.ts';
import { deleteSite, deleteUsers, holdPassword, selectMembers, type UserRow } from './users.queries.ts';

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

/** Deletes the site, its people and everything that belongs to it. */
export async function deleteAccount(deps: Deps, scope: SiteScope): Promise<void> {
  const childrenFirst = (await describeSiteTables()).reverse();
  await changeSite(deps, scope, async ({ db }) => {
    await deleteUsers(
      db,
      (await selectMembers(db, scope)).map((member) => member.id),
    );
    // The cascade alone would do, but on SQLite it would stall the server for as long as a large site takes.
    for (const table of childrenFirst) await deleteInBatches(db, table, scope);
    await deleteSite(db, scope);
  });
}
