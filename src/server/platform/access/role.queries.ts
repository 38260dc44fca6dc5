import { may, type SitePermission } from '../../../contract/roles.ts';
import type { Database } from '../database/schema.ts';
import type { SiteScope } from './scope.ts';

/** Asks by the role as it is now, so that it holds in a job too. Askwell itself may do anything. */
export async function actorMay(db: Database, scope: SiteScope, permission: SitePermission): Promise<boolean> {
  if (scope.userId === null) return true;
  if (scope.tokenName !== null && permission === 'manage') return false;
  const membership = await db
    .selectFrom('memberships')
    .select('role')
    .where('page_id', '=', scope.siteId)
    .where('user_id', '=', scope.userId)
    .executeTakeFirst();
  return membership !== undefined && may(membership.role, permission);
}
