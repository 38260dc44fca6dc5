import type { SiteScope } from '../access/scope.ts';
import type { Database, Tables } from '../database/schema.ts';

export type EventRow = Tables['events'];

/** Gives the first of `count` new ids. It locks the site's row, so that ids become visible in their order. */
export async function takeEventIds(db: Database, scope: SiteScope, count: number): Promise<number> {
  const { last_event } = await db
    .updateTable('pages')
    .set((eb) => ({ last_event: eb('last_event', '+', count) }))
    .where('id', '=', scope.siteId)
    .returning('last_event')
    .executeTakeFirstOrThrow();
  return last_event - count + 1;
}

export async function selectActor(db: Database, { userId }: SiteScope): Promise<string | null> {
  const user =
    userId && (await db.selectFrom('users').select('email').where('id', '=', userId).executeTakeFirst());
  return user ? user.email : null;
}

export async function insertEvents(db: Database, rows: EventRow[]): Promise<void> {
  await db.insertInto('events').values(rows).execute();
}

export function selectLastListed(db: Database, scope: SiteScope): Promise<EventRow | undefined> {
  return db
    .selectFrom('events')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('line', 'is not', null)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function clearLabels(db: Database, scope: SiteScope, subjects: string[]): Promise<void> {
  await db
    .updateTable('events')
    .set({ label: '' })
    .where('page_id', '=', scope.siteId)
    .where('line', 'is not', null)
    .where('subject', 'in', subjects)
    .execute();
}
