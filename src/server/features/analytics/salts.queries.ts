import type { Day } from '../../../contract/days.ts';
import type { Database } from '../../platform/database/schema.ts';

export async function selectSalt(db: Database, day: Day): Promise<string | undefined> {
  return (await db.selectFrom('visitor_salts').select('salt').where('day', '=', day).executeTakeFirst())
    ?.salt;
}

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
