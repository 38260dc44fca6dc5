// The baseline for reports: one row for each event, and an index that finds a period's events of one kind.
import { type RawBuilder, sql } from 'kysely';
import { type Day, type Period, periodBefore } from '../../../src/contract/days.ts';
import type { VisitorEvent } from '../../../src/server/features/analytics/counter.service.ts';
import type { Database } from '../../../src/server/platform/database/schema.ts';

export async function createRawEvents(db: Database): Promise<void> {
  await sql`create table events (page_id text, day text, kind text, visitor text, faq_id integer, name text, good integer)`.execute(
    db,
  );
}

export async function indexRawEvents(db: Database): Promise<void> {
  await sql`create index events_by_day on events (page_id, kind, day)`.execute(db);
  await sql`analyze events`.execute(db);
}

function toValues(event: VisitorEvent): (string | number | null)[] {
  switch (event.kind) {
    case 'visit':
      return [event.visitor, null, null, null];
    case 'faq':
    case 'suggestion':
      return [null, event.faqId, null, null];
    case 'category':
      return [null, null, event.name, null];
    case 'link':
      return [null, event.faqId, event.href, null];
    case 'search':
      return [event.visitor, null, event.query, Number(event.found)];
    case 'vote':
      return [event.visitor, event.faqId, null, Number(event.helpful)];
    case 'chat':
      return [null, null, event.outcome, null];
    case 'helped':
      return [null, null, null, event.questions];
    case 'chat-vote':
      return [null, null, null, event.helpful];
  }
}

export async function insertRawEvents(
  db: Database,
  siteId: string,
  day: Day,
  events: VisitorEvent[],
): Promise<void> {
  await db
    .withTables<{ events: Record<string, string | number | null> }>()
    .insertInto('events')
    .values(
      events.map((event) => {
        const [visitor, faq_id, name, good] = toValues(event);
        return { page_id: siteId, day, kind: event.kind, visitor, faq_id, name, good };
      }),
    )
    .execute();
}

/** Runs the queries for the whole screen, and gives the period's visitors and views as a check. */
export async function reportFromRawEvents(db: Database, siteId: string, period: Period): Promise<unknown> {
  async function select(
    what: string,
    kind: VisitorEvent['kind'],
    { from, to }: Period,
    rest = '',
  ): Promise<unknown[]> {
    const query: RawBuilder<unknown> = sql`select ${sql.raw(what)} from events
      where page_id = ${siteId} and kind = ${kind} and day between ${from} and ${to} ${sql.raw(rest)}`;
    return (await query.execute(db)).rows;
  }
  const visits = 'count(distinct visitor) as visitors, count(*) as views';
  const top = (key: string): string => `group by ${key} order by count(*) desc limit 100`;

  for (const days of [period, periodBefore(period)]) {
    await select('count(*), sum(good)', 'vote', days);
    await select('name, count(*)', 'chat', days, 'group by name');
  }
  await select(visits, 'visit', periodBefore(period));
  await select('count(*)', 'faq', periodBefore(period));
  await select('count(*)', 'search', periodBefore(period));
  await select(`day, ${visits}`, 'visit', period, 'group by day');
  await select('day, count(*)', 'faq', period, 'group by day');
  await select('day, count(*)', 'search', period, 'group by day');
  await select('faq_id, count(*)', 'faq', period, top('faq_id'));
  await select('faq_id, count(*), sum(good)', 'vote', period, top('faq_id'));
  await select('name, count(*)', 'category', period, top('name'));
  await select('faq_id, name, count(*)', 'link', period, top('faq_id, name'));
  await select('name, count(*), sum(good)', 'search', period, top('name'));
  return (await select(visits, 'visit', period))[0];
}
