import type { Role } from '../../../contract/roles.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

type MembershipRow = Tables['memberships'];

export interface MemberRow {
  id: string;
  email: string;
  role: Role;
}

export async function insertMembership(
  db: Database,
  scope: SiteScope,
  membership: Omit<MembershipRow, 'page_id'>,
): Promise<void> {
  await db
    .insertInto('memberships')
    .values({ ...membership, page_id: scope.siteId })
    .execute();
}

/** The oldest first. */
export function selectMembershipsOf(db: Database, userId: string): Promise<MembershipRow[]> {
  return db
    .selectFrom('memberships')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('created_at')
    .execute();
}

export function selectMembers(db: Database, scope: SiteScope): Promise<MemberRow[]> {
  return db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.user_id')
    .select(['users.id', 'users.email', 'memberships.role'])
    .where('page_id', '=', scope.siteId)
    .orderBy('memberships.created_at')
    .orderBy('users.created_at')
    .execute();
}

export async function updateRole(db: Database, scope: SiteScope, userId: string, role: Role): Promise<void> {
  await db
    .updateTable('memberships')
    .set({ role })
    .where('page_id', '=', scope.siteId)
    .where('user_id', '=', userId)
    .execute();
}

export async function deleteMembership(db: Database, scope: SiteScope, userId: string): Promise<void> {
  await db
    .deleteFrom('memberships')
    .where('page_id', '=', scope.siteId)
    .where('user_id', '=', userId)
    .execute();
}
