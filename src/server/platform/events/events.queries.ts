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

export async function selectLastEventId(db: Database, scope: SiteScope): Promise<number> {
  const site = db.selectFrom('pages').select('last_event').where('id', '=', scope.siteId);
  return (await site.executeTakeFirstOrThrow()).last_event;
}

/** The oldest first. */
export function selectEventsAfter(
  db: Database,
  scope: SiteScope,
  id: number,
  limit: number,
): Promise<EventRow[]> {
  return db
    .selectFrom('events')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('id', '>', id)
    .orderBy('id')
    .limit(limit)
    .execute();
}

/** The things that an event of this type happened to in that time, the earliest first. */
export async function selectSubjects(
  db: Database,
  scope: SiteScope,
  type: EventRow['type'],
  from: number,
  before: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('events')
    .select('subject')
    .where('page_id', '=', scope.siteId)
    .where('type', '=', type)
    .where('created_at', '>=', from)
    .where('created_at', '<', before)
    .groupBy('subject')
    .orderBy(({ fn }) => fn.min('id'))
    .execute();
  return rows.flatMap(({ subject }) => subject ?? []);
}
