import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type InvitationRow = Tables['invitations'];

/** Replaces an earlier invitation of the same address. */
export async function upsertInvitation(
  db: Database,
  scope: SiteScope,
  invitation: Omit<InvitationRow, 'page_id'>,
): Promise<void> {
  await db
    .insertInto('invitations')
    .values({ ...invitation, page_id: scope.siteId })
    .onConflict((conflict) => conflict.columns(['page_id', 'email']).doUpdateSet(invitation))
    .execute();
}

export function selectInvitations(db: Database, scope: SiteScope): Promise<InvitationRow[]> {
  return db
    .selectFrom('invitations')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('expires_at', '>', Date.now())
    .orderBy('expires_at')
    .execute();
}

/** Without a scope: the token is the right to it. */
export function selectInvitation(db: Database, tokenHash: string): Promise<InvitationRow | undefined> {
  return db
    .selectFrom('invitations')
    .selectAll()
    .where('token_hash', '=', tokenHash)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
}

/** Gives the invited address, if there was such an invitation. */
export async function deleteInvitation(
  db: Database,
  scope: SiteScope,
  id: string,
): Promise<string | undefined> {
  const row = await db
    .deleteFrom('invitations')
    .where('page_id', '=', scope.siteId)
    .where('id', '=', id)
    .returning('email')
    .executeTakeFirst();
  return row?.email;
}

export async function deleteExpiredInvitations(db: Database): Promise<void> {
  await db.deleteFrom('invitations').where('expires_at', '<', Date.now()).execute();
}
