import type { Day } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { bit } from '../../platform/database/schema.ts';
import type { Measure } from '../../platform/database/tables/analytics.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { type Dated, type EventOf, type LanguageFigure, linkKey, ofKind } from './events.ts';
import { queueGapCheck } from './missed-searches.service.ts';
import {
  addCounts,
  type CountRow,
  insertVisitorDays,
  lockSite,
  type MissedSearchRow,
  selectVisitorDays,
  selectVotes,
  upsertMissedSearches,
  upsertVotes,
  type VisitorRow,
  type VoteRow,
} from './store.queries.ts';

/** Rows in one statement. Both databases limit its values, and other work gets a turn after each. */
const ROWS = 1000;

type Add = (measure: Measure, day: Day, key: string | number, count?: number) => void;

function tallyLanguages(add: Add, { event, day }: Dated): void {
  const count = (figure: LanguageFigure, language?: string): void => {
    if (language) add('language', day, `${language} ${figure}`);
  };
  if (event.kind === 'visit') {
    count('views', event.language);
    count('preferred', event.preferred);
  }
  if (event.kind !== 'search' && event.kind !== 'chat') return;
  count('questions', event.language);
  if (event.kind === 'search' ? !event.found : event.outcome !== 'answered')
    count('unanswered', event.language);
}

function tally(add: Add, dated: Dated): void {
  const { event, day } = dated;
  if (event.kind === 'vote') return;
  tallyLanguages(add, dated);
  add('total', day, event.kind === 'chat' ? event.outcome : event.kind);
  if (event.kind === 'faq' || event.kind === 'suggestion') add(event.kind, day, event.faqId);
  if (event.kind === 'category') add('category', day, event.name);
  if (event.kind === 'link') add('link', day, linkKey(event.faqId, event.href));
  if (event.kind === 'search') add('search', day, event.query);
  if (event.kind === 'search' && !event.found) add('missed', day, event.query);
}

function visitorsOf(events: Dated<{ visitor: string }>[]): string[] {
  return [...new Set(events.map(({ event }) => event.visitor))];
}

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
  for (const { event, day } of votes) {
    const vote = { visitor: event.visitor, faq_id: event.faqId, day, helpful: bit(event.helpful) };
    const earlier = changed.get(ballot(vote)) ?? cast.get(ballot(vote));
    if (earlier?.helpful === vote.helpful) continue;
    if (earlier) count(earlier, -1);
    count(vote, 1);
    changed.set(ballot(vote), vote);
  }
  for await (const rows of inBatches([...changed.values()], ROWS)) await upsertVotes(db, scope, rows);
}

function missedSearches(searches: EventOf<'search'>[]): MissedSearchRow[] {
  const rows = new Map<string, MissedSearchRow>();
  for (const { event, at } of searches) {
    const { visitor, query, found, language = null } = event;
    if (!found) rows.set(`${visitor}\0${query}`, { visitor, query, searched_at: at, language });
  }
  return [...rows.values()];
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
    const missed = missedSearches(ofKind(events, 'search'));
    for await (const rows of inBatches(missed, ROWS)) await upsertMissedSearches(deps.db, scope, rows);
    if (missed.length > 0) await queueGapCheck(deps, scope);
    for await (const rows of inBatches([...counts.values()], ROWS)) await addCounts(deps.db, scope, rows);
  });
}
