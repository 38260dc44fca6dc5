import type { Day } from '../../../contract/days.ts';
import type { Database } from '../../platform/database/schema.ts';

/** Gives the day's salt, which is `offered` unless a replica has stored one already. */
export async function claimSalt(db: Database, day: Day, offered: string): Promise<string> {
  const { salt } = await db
    .insertInto('visitor_salts')
    .values({ day, salt: offered })
    .onConflict((conflict) => conflict.column('day').doUpdateSet({ day }))
    .returning('salt')
    .executeTakeFirstOrThrow();
  return salt;
}

export async function deleteSaltsBefore(db: Database, day: Day): Promise<void> {
  await db.deleteFrom('visitor_salts').where('day', '<', day).execute();
}
