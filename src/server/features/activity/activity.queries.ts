import type { Selectable, SelectQueryBuilder } from 'kysely';
import { EVENT_TYPES } from '../../../contract/events.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Tables } from '../../platform/database/schema.ts';

export type EventRow = Selectable<Tables['events']>;

export interface EventFilter {
  actor?: string;
  subject?: string;
  line?: number;
  /** Who is invited, and who has a token, is the owner's business. */
  withPeople: boolean;
  before?: number;
  limit: number;
}

export interface Line {
  id: number;
  lastId: number;
  subjects: number;
}

const ABOUT_PEOPLE = EVENT_TYPES.filter((type) => /^(?:person|token)\./.test(type));

function listed(
  db: Database,
  scope: SiteScope,
  { actor, subject, line, withPeople }: Partial<EventFilter>,
): SelectQueryBuilder<Tables, 'events', object> {
  let query = db.selectFrom('events').where('page_id', '=', scope.siteId).where('line', 'is not', null);
  if (actor !== undefined) query = query.where('actor', '=', actor);
  if (subject !== undefined) query = query.where('subject', '=', subject);
  if (line !== undefined) query = query.where('line', '=', line);
  return withPeople ? query : query.where('type', 'not in', ABOUT_PEOPLE);
}

/** The newest first. */
export function selectLines(db: Database, scope: SiteScope, filter: EventFilter): Promise<Line[]> {
  return listed(db, scope, filter)
    .select(({ fn }) => [
      'line as id',
      fn.max('id').as('lastId'),
      fn.count<number>('subject').distinct().as('subjects'),
    ])
    .$narrowType<{ id: number }>()
    .$if(filter.before !== undefined, (query) => query.where('line', '<', filter.before ?? 0))
    .groupBy('line')
    .orderBy('line', 'desc')
    .limit(filter.limit)
    .execute();
}

/** The newest first. */
export function selectEvents(db: Database, scope: SiteScope, filter: EventFilter): Promise<EventRow[]> {
  return listed(db, scope, filter)
    .selectAll()
    .$if(filter.before !== undefined, (query) => query.where('id', '<', filter.before ?? 0))
    .orderBy('id', 'desc')
    .limit(filter.limit)
    .execute();
}

export function selectEventsById(db: Database, scope: SiteScope, ids: number[]): Promise<EventRow[]> {
  return db
    .selectFrom('events')
    .selectAll()
    .where('page_id', '=', scope.siteId)
    .where('id', 'in', ids)
    .execute();
}

export async function selectActors(db: Database, scope: SiteScope, withPeople: boolean): Promise<string[]> {
  const rows = await listed(db, scope, { withPeople })
    .select('actor')
    .distinct()
    // A line has one actor, so its first event speaks for it.
    .whereRef('line', '=', 'id')
    .orderBy('actor')
    .execute();
  return rows.flatMap(({ actor }) => actor ?? []);
}

export async function selectSitesWithEventsBefore(db: Database, time: number): Promise<string[]> {
  const rows = await db
    .selectFrom('pages')
    .select('id')
    .where(
      (eb) =>
        eb
          .selectFrom('events')
          .select('events.created_at')
          .whereRef('page_id', '=', 'pages.id')
          .orderBy('events.id')
          .limit(1),
      '<',
      time,
    )
    .execute();
  return rows.map((row) => row.id);
}

/** Looks only at the site's oldest `limit` events, and gives how many of them went. */
export async function deleteEventsBefore(
  db: Database,
  siteId: string,
  time: number,
  limit: number,
): Promise<number> {
  const { numDeletedRows } = await db
    .deleteFrom('events')
    .where('page_id', '=', siteId)
    .where(
      'id',
      'in',
      db.selectFrom('events').select('id').where('page_id', '=', siteId).orderBy('id').limit(limit),
    )
    .where('created_at', '<', time)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
