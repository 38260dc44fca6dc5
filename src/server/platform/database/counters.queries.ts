import type { Database } from './schema.ts';

/** Adds one unless the counter has reached `max`; false if it has. Exact across replicas. */
export async function countUpTo(
  db: Database,
  name: string,
  max: number,
  expiresAt: number,
): Promise<boolean> {
  if (max < 1) return false;
  const counted = await db
    .insertInto('counters')
    .values({ name, count: 1, expires_at: expiresAt })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet((eb) => ({ count: eb('counters.count', '+', 1) }))
        .where('counters.count', '<', max),
    )
    .returning('count')
    .executeTakeFirst();
  return counted !== undefined;
}

export async function countDown(db: Database, name: string): Promise<void> {
  await db
    .updateTable('counters')
    .set((eb) => ({ count: eb('count', '-', 1) }))
    .where('name', '=', name)
    .execute();
}

export async function selectCount(db: Database, name: string): Promise<number> {
  const row = await db.selectFrom('counters').select('count').where('name', '=', name).executeTakeFirst();
  return row?.count ?? 0;
}

export async function deleteExpiredCounters(db: Database): Promise<void> {
  await db.deleteFrom('counters').where('expires_at', '<', Date.now()).execute();
}
