import type { Updateable } from 'kysely';
import type { SiteScope } from '../../../platform/access/scope.ts';
import type { Database, Tables } from '../../../platform/database/schema.ts';

type AccessColumns = Pick<Updateable<Tables['pages']>, 'is_private' | 'access_password_hash' | 'link_secret'>;

export async function updateAccess(db: Database, scope: SiteScope, columns: AccessColumns): Promise<void> {
  await db.updateTable('pages').set(columns).where('id', '=', scope.siteId).execute();
}
