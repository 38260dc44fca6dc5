import { deleteInBatches, describePageTables } from '../../platform/database/any-table.queries.ts';
import { type Deps, inTransaction } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import type { Member } from '../../platform/http/app.ts';
import type { PageScope } from '../../platform/scope.ts';
import { changePage } from '../pages/pages.service.ts';
import { checkPassword } from './accounts.service.ts';
import { replacePassword } from './password-reset.service.ts';
import { hashPassword } from './passwords.ts';
import type { StartedSession } from './sessions.service.ts';
import { deletePage, deleteUsers, selectMembers } from './users.queries.ts';

export async function confirmPassword(
  deps: Deps,
  { email }: Member,
  password: string,
  ip: string,
): Promise<void> {
  // Not a 401, which callers take to mean that the session has ended.
  if (!(await checkPassword(deps, { email, password }, ip))) {
    throw new AppError('bad_input', 'That is not your current password.');
  }
}

export async function changePassword(
  deps: Deps,
  { userId }: Member,
  password: string,
): Promise<StartedSession> {
  const passwordHash = await hashPassword(password);
  return inTransaction(deps, (deps) => replacePassword(deps, userId, passwordHash));
}

/** Deletes the page, its people and everything that belongs to it. */
export async function deleteAccount(deps: Deps, scope: PageScope): Promise<void> {
  const childrenFirst = (await describePageTables()).reverse();
  await changePage(deps, scope, async ({ db }) => {
    await deleteUsers(
      db,
      (await selectMembers(db, scope)).map((member) => member.id),
    );
    // The cascade alone would do, but on SQLite it would stall the server for as long as a large page takes.
    for (const table of childrenFirst) await deleteInBatches(db, table, scope);
    await deletePage(db, scope);
  });
}
