import type { Role } from '../../../contract/roles.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

type TokenTable = 'sessions' | 'password_resets';

export async function insertToken(db: Database, table: TokenTable, token: Tables[TokenTable]): Promise<void> {
  await db.insertInto(table).values(token).execute();
}

/** Removes a token and gives its user, if it was still valid. */
export async function takeToken(
  db: Database,
  table: TokenTable,
  tokenHash: string,
): Promise<string | undefined> {
  const row = await db
    .deleteFrom(table)
    .where('token_hash', '=', tokenHash)
    .returningAll()
    .executeTakeFirst();
  return row && row.expires_at > Date.now() ? row.user_id : undefined;
}

export function selectSessionsOf(db: Database, userId: string): Promise<Tables['sessions'][]> {
  return db.selectFrom('sessions').selectAll().where('user_id', '=', userId).execute();
}

export async function deleteTokensOf(db: Database, userId: string): Promise<void> {
  await db.deleteFrom('sessions').where('user_id', '=', userId).execute();
  await db.deleteFrom('password_resets').where('user_id', '=', userId).execute();
}

export async function deleteExpiredTokens(db: Database): Promise<void> {
  await db.deleteFrom('sessions').where('expires_at', '<', Date.now()).execute();
  await db.deleteFrom('password_resets').where('expires_at', '<', Date.now()).execute();
}

/** One row for each of the user's sites, the oldest membership first. */
export function selectSession(
  db: Database,
  tokenHash: string,
): Promise<{ userId: string; email: string; siteId: string; role: Role }[]> {
  return db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .innerJoin('memberships', 'memberships.user_id', 'users.id')
    .select(['users.id as userId', 'users.email', 'memberships.page_id as siteId', 'memberships.role'])
    .where('token_hash', '=', tokenHash)
    .where('expires_at', '>', Date.now())
    .orderBy('memberships.created_at')
    .execute();
}
