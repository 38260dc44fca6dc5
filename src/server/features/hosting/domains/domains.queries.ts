import type { SiteScope } from '../../../platform/access/scope.ts';
import type { Database } from '../../../platform/database/schema.ts';
import { errorCode } from '../../../platform/errors/errors.ts';

const DUPLICATE = ['SQLITE_CONSTRAINT_UNIQUE', '23505'];

export async function selectSiteIdAt(db: Database, domain: string): Promise<string | undefined> {
  const row = await db.selectFrom('pages').select('id').where('domain', '=', domain).executeTakeFirst();
  return row?.id;
}

export async function selectWantedDomain(db: Database, scope: SiteScope): Promise<string | null> {
  const row = await db
    .selectFrom('pages')
    .select('wanted_domain')
    .where('id', '=', scope.siteId)
    .executeTakeFirst();
  return row?.wanted_domain ?? null;
}

export async function updateWantedDomain(
  db: Database,
  scope: SiteScope,
  domain: string | null,
): Promise<void> {
  await db.updateTable('pages').set({ wanted_domain: domain }).where('id', '=', scope.siteId).execute();
}

/** False if another site has it, which spoils the transaction. */
export async function updateDomain(db: Database, scope: SiteScope, domain: string | null): Promise<boolean> {
  try {
    await db
      .updateTable('pages')
      .set({ domain, wanted_domain: null })
      .where('id', '=', scope.siteId)
      .execute();
    return true;
  } catch (error) {
    if (DUPLICATE.includes(errorCode(error))) return false;
    throw error;
  }
}
