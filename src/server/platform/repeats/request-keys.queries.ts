import type { Insertable, Selectable, Updateable } from 'kysely';
import type { Database, Tables } from '../database/schema.ts';

type Table = Tables['request_keys'];

export interface Attempt {
  id: string;
  attempt: string;
}

/** Succeeds if the key is new or forgotten, or if its last attempt has ended without a write or a reply. */
export async function takeKey(db: Database, row: Insertable<Table>, forgetBefore: number): Promise<boolean> {
  const taken = await db
    .insertInto('request_keys')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet({ ...row, written: 0, status: null, size: 0, reply: null })
        .where((eb) =>
          eb.or([
            eb('request_keys.created_at', '<', forgetBefore),
            eb.and([
              eb('request_keys.held_until', '<', Date.now()),
              eb('request_keys.written', '=', 0),
              eb('request_keys.reply', 'is', null),
            ]),
          ]),
        ),
    )
    .returning('id')
    .executeTakeFirst();
  return taken !== undefined;
}

export function selectKey(db: Database, id: string): Promise<Selectable<Table> | undefined> {
  return db.selectFrom('request_keys').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Does nothing if another attempt has taken the key over. */
export async function updateKey(
  db: Database,
  { id, attempt }: Attempt,
  change: Updateable<Table>,
): Promise<void> {
  await db
    .updateTable('request_keys')
    .set(change)
    .where('id', '=', id)
    .where('attempt', '=', attempt)
    .execute();
}

/** Gives the attempt that holds the key, and locks the row against a takeover until the transaction ends. */
export async function markWritten(db: Database, id: string): Promise<string | undefined> {
  const row = await db
    .updateTable('request_keys')
    .set({ written: 1 })
    .where('id', '=', id)
    .returning('attempt')
    .executeTakeFirst();
  return row?.attempt;
}

export async function sumReplyBytes(db: Database, userId: string): Promise<number> {
  const { total } = await db
    .selectFrom('request_keys')
    .select((eb) => eb.fn.sum<number | null>('size').as('total'))
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  return total ?? 0;
}

export async function deleteKeys(db: Database, before: number): Promise<void> {
  await db.deleteFrom('request_keys').where('created_at', '<', before).execute();
}
