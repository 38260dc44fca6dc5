import type { Selectable } from 'kysely';
import type { Role } from '../../../contract/roles.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type UserRow = Selectable<Tables['users']>;

/** False if the email address is taken. */
export async function insertUser(db: Database, user: UserRow): Promise<boolean> {
  const inserted = await db
    .insertInto('users')
    .values(user)
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  return inserted !== undefined;
}

export function selectUser(
  db: Database,
  column: 'id' | 'email',
  value: string,
): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where(column, '=', value).executeTakeFirst();
}

export async function updatePasswordHash(db: Database, userId: string, hash: string): Promise<void> {
  await db.updateTable('users').set({ password_hash: hash }).where('id', '=', userId).execute();
}

/** Keeps the password as it was read until the transaction ends. False if it has changed, or the user is gone. */
export async function holdPassword(db: Database, { id, password_hash }: UserRow): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set({ password_hash })
    .where('id', '=', id)
    .where('password_hash', '=', password_hash)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function countUsers(db: Database): Promise<number> {
  const row = await db
    .selectFrom('users')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return row.count;
}

/** Their sessions and memberships go with them. */
export async function deleteUsers(db: Database, ids: string[]): Promise<void> {
  await db.deleteFrom('users').where('id', 'in', ids).execute();
}

export async function deleteSite(db: Database, scope: SiteScope): Promise<void> {
  await db.deleteFrom('pages').where('id', '=', scope.siteId).execute();
}

export async function insertMembership(
  db: Database,
  scope: SiteScope,
  userId: string,
  role: Role,
): Promise<void> {
  await db
    .insertInto('memberships')
    .values({ page_id: scope.siteId, user_id: userId, role, created_at: Date.now() })
    .execute();
}

export async function selectSiteIdOf(db: Database, userId: string): Promise<string> {
  const row = await db
    .selectFrom('memberships')
    .select('page_id')
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  return row.page_id;
}

export function selectMembers(
  db: Database,
  scope: SiteScope,
): Promise<{ id: string; email: string; role: Role }[]> {
  return db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.user_id')
    .select(['users.id', 'users.email', 'memberships.role'])
    .where('page_id', '=', scope.siteId)
    .orderBy('users.created_at')
    .execute();
}
