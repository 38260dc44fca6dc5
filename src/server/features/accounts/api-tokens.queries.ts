import { sql } from 'kysely';
import type { Role } from '../../../contract/roles.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

type Row = Tables['api_tokens'];
export type ApiTokenRow = Row & { email: string };
type BearerRow = Omit<ApiTokenRow, 'token_hash' | 'created_at'> & { role: Role };

export async function insertApiToken(db: Database, row: Row): Promise<void> {
  await db.insertInto('api_tokens').values(row).execute();
}

/** The oldest first. */
export function selectApiTokens(db: Database, scope: SiteScope): Promise<ApiTokenRow[]> {
  return db
    .selectFrom('api_tokens')
    .innerJoin('users', 'users.id', 'api_tokens.user_id')
    .selectAll('api_tokens')
    .select('users.email')
    .where('page_id', '=', scope.siteId)
    .orderBy('api_tokens.created_at')
    .execute();
}

export async function deleteApiToken(db: Database, scope: SiteScope, id: string): Promise<void> {
  await db.deleteFrom('api_tokens').where('page_id', '=', scope.siteId).where('id', '=', id).execute();
}

/** The token, with its maker's role as it is now. Written out, as building two joins would cost more than running them. */
export async function selectBearer(db: Database, tokenHash: string): Promise<BearerRow | undefined> {
  const { rows } = await sql<BearerRow>`
    select api_tokens.id, page_id, user_id, name, scope, expires_at, last_used_at, email, role
    from api_tokens
    join memberships using (user_id, page_id)
    join users on users.id = user_id
    where token_hash = ${tokenHash}`.execute(db);
  return rows[0];
}

export async function updateLastUse(db: Database, id: string, time: number): Promise<void> {
  await db.updateTable('api_tokens').set({ last_used_at: time }).where('id', '=', id).execute();
}
