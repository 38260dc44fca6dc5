import type { Day } from '../../../contract/days.ts';
import type { Role } from '../../../contract/roles.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type SubscriptionRow = Tables['weekly_mails'];

export interface Reader {
  email: string;
  role: Role;
  token: string;
}

/** One that exists stays as it is, so that the links in earlier mails keep working. */
export async function insertSubscription(
  db: Database,
  scope: SiteScope,
  token: string,
  monday: Day,
): Promise<void> {
  await db
    .insertInto('weekly_mails')
    .values({ page_id: scope.siteId, user_id: scope.userId as string, token, monday })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The scope's user, if they want this site's mail. */
export function selectReader(db: Database, scope: SiteScope): Promise<Reader | undefined> {
  return db
    .selectFrom('weekly_mails')
    .innerJoin('users', 'users.id', 'weekly_mails.user_id')
    .innerJoin('memberships', (join) =>
      join
        .onRef('memberships.user_id', '=', 'users.id')
        .onRef('memberships.page_id', '=', 'weekly_mails.page_id'),
    )
    .select(['email', 'role', 'token'])
    .where('weekly_mails.page_id', '=', scope.siteId)
    .where('users.id', '=', scope.userId ?? '')
    .executeTakeFirst();
}

export async function deleteSubscription(db: Database, token: string): Promise<void> {
  await db.deleteFrom('weekly_mails').where('token', '=', token).execute();
}

export function selectSubscriptionsBefore(db: Database, monday: Day): Promise<SubscriptionRow[]> {
  return db.selectFrom('weekly_mails').selectAll().where('monday', '<', monday).execute();
}

/** False if that Monday's mail has been queued already. */
export async function claimMonday(db: Database, { token }: SubscriptionRow, monday: Day): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('weekly_mails')
    .set({ monday })
    .where('token', '=', token)
    .where('monday', '<', monday)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
