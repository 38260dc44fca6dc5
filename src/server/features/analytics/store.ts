import type { Day } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { bit } from '../../platform/database/schema.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { type Dated, type EventOf, ofKind, visitorsOf } from './events.ts';
import {
  addCounts,
  type CountedDayRow,
  type CountRow,
  insertVisitorDays,
  lockSite,
  ROWS,
  selectVisitorDays,
  selectVotes,
  upsertCountedDays,
  upsertVotes,
  type VisitorRow,
  type VoteRow,
} from './store.queries.ts';
import { storeSearches } from './store-searches.ts';
import { type Add, tally } from './tally.ts';

/**
 * A day's visitors are counted by the day on which they last came before. Those who had not come since a period
 * began are its unique visitors, each once, so any period's exact figure is a sum of a few counts.
 */
async function storeVisits(
  { db }: Deps,
  scope: SiteScope,
  visits: EventOf<'visit'>[],
  add: Add,
): Promise<void> {
  const daysOf = new Map(visitorsOf(visits).map((visitor): [string, Day[]] => [visitor, []]));
  const known = await mapInBatches([...daysOf.keys()], (some) => selectVisitorDays(db, scope, some), ROWS);
  for (const { visitor, day } of known) daysOf.get(visitor)?.push(day);

  const added: VisitorRow[] = [];
  for (const { event, day } of visits) {
    const days = daysOf.get(event.visitor) ?? [];
    if (days.includes(day)) continue;
    days.push(day);
    const place = days.sort().indexOf(day);
    const [before = '', after] = [days[place - 1], days[place + 1]];
    add('visitors', day, before);
    // A later day can be stored first: by another replica, or before a change of time zone.
    if (after) {
      add('visitors', after, before, -1);
      add('visitors', after, day);
    }
    added.push({ visitor: event.visitor, day });
  }
  for await (const rows of inBatches(added, ROWS)) await insertVisitorDays(db, scope, rows);
}

/** A visitor has one vote on each FAQ. Changing it takes the earlier one back. */
async function storeVotes({ db }: Deps, scope: SiteScope, votes: EventOf<'vote'>[], add: Add): Promise<void> {
  const ballot = (vote: VoteRow): string => `${vote.faq_id} ${vote.visitor}`;
  const count = (vote: VoteRow, by: number): void => {
    const measure = vote.helpful ? 'helpful' : 'unhelpful';
    add(measure, vote.day, vote.faq_id, by);
    add('total', vote.day, measure, by);
  };

  const known = await mapInBatches(visitorsOf(votes), (some) => selectVotes(db, scope, some), ROWS);
  const cast = new Map(known.map((vote) => [ballot(vote), vote]));
  const changed = new Map<string, VoteRow>();
  for (const { event, day, at } of votes) {
    const vote = {
      visitor: event.visitor,
      faq_id: event.faqId,
      day,
      helpful: bit(event.helpful),
      voted_at: at,
    };
    const earlier = changed.get(ballot(vote)) ?? cast.get(ballot(vote));
    // The same vote again adds none, but may be about a text that is new since.
    if (earlier?.helpful === vote.helpful) vote.day = earlier.day;
    if (earlier) count(earlier, -1);
    count(vote, 1);
    changed.set(ballot(vote), vote);
  }
  for await (const rows of inBatches([...changed.values()], ROWS)) await upsertVotes(db, scope, rows);
}

async function storeDays({ db }: Deps, scope: SiteScope, events: Dated[]): Promise<void> {
  const days = new Map<string, CountedDayRow>();
  for (const { event, at, day, timeZone } of events) {
    const row = days.get(day + timeZone) ?? { day, time_zone: timeZone, first_click_at: null };
    if (event.kind === 'faq') row.first_click_at = Math.min(at, row.first_click_at ?? at);
    days.set(day + timeZone, row);
  }
  for await (const rows of inBatches([...days.values()], ROWS)) await upsertCountedDays(db, scope, rows);
}

/** Adds one site's events to its daily counts, all or nothing. */
export function storeEvents(deps: Deps, scope: SiteScope, events: Dated[]): Promise<void> {
  return inTransaction(deps, async (deps) => {
    if (!(await lockSite(deps.db, scope))) return;

    const counts = new Map<string, CountRow>();
    const add: Add = (measure, day, key, count = 1) => {
      const name = `${measure} ${day} ${key}`;
      const row = counts.get(name);
      if (row) row.count += count;
      else counts.set(name, { measure, day, key: String(key), count });
    };
    for (const dated of events) tally(add, dated);
    await storeVisits(deps, scope, ofKind(events, 'visit'), add);
    await storeVotes(deps, scope, ofKind(events, 'vote'), add);
    await storeSearches(deps, scope, ofKind(events, 'search'), add);
    await storeDays(deps, scope, events);
    for await (const rows of inBatches([...counts.values()], ROWS)) await addCounts(deps.db, scope, rows);
  });
}
