import type { Selectable } from 'kysely';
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

/** Locks them until the transaction ends, so that their memberships stay as they are read. Gives how many exist. */
export async function holdUsers(db: Database, ids: string[]): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set((eb) => ({ created_at: eb.ref('created_at') }))
    .where('id', 'in', ids)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

/** Their sessions and memberships go with them. */
export async function deleteUser(db: Database, id: string): Promise<void> {
  await db.deleteFrom('users').where('id', '=', id).execute();
}
