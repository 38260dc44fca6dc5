import type { SiteScope } from '../../platform/access/scope.ts';
import { bit } from '../../platform/database/schema.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { type EventOf, visitorsOf } from './events.ts';
import { queueGapCheck } from './missed-searches.service.ts';
import {
  deleteMissedSearch,
  type LastSearchRow,
  type MissedSearchRow,
  ROWS,
  selectLastSearches,
  upsertLastSearches,
  upsertMissedSearches,
} from './store.queries.ts';
import { type Add, tally } from './tally.ts';

/** The longest pause within the typing of one search. */
export const TYPING_PAUSE = 30 * SECOND;

function isTypedOn(earlier: LastSearchRow, { query, searched_at }: LastSearchRow): boolean {
  const pause = searched_at - earlier.searched_at;
  if (pause < 0 || pause > TYPING_PAUSE || query === earlier.query) return false;
  // An address or a long number is masked only once enough of it is there.
  const masked = `${earlier.query.slice(0, earlier.query.lastIndexOf(' ') + 1)}[`;
  return query.startsWith(earlier.query) || (/[\d@]/.test(earlier.query) && query.startsWith(masked));
}

function takeBack(add: Add, { visitor, query, found, language, day }: LastSearchRow): void {
  tally((measure, day, key) => add(measure, day, key, -1), {
    event: { kind: 'search', visitor, query, found: found === 1, language: language ?? undefined },
    day,
  });
}

/** A search that the visitor goes on typing was not yet their question: "refund" takes the place of "ref". */
export async function storeSearches(
  deps: Deps,
  scope: SiteScope,
  searches: EventOf<'search'>[],
  add: Add,
): Promise<void> {
  const { db } = deps;
  const stored = await mapInBatches(
    visitorsOf(searches),
    (some) => selectLastSearches(db, scope, some),
    ROWS,
  );
  const last = new Map(stored.map((search) => [search.visitor, search]));
  const missed = new Map<string, MissedSearchRow>();

  for (const { event, at, day } of searches) {
    const { visitor, query, found, language = null } = event;
    const search = { visitor, query, language, searched_at: at };
    const [earlier, latest] = [last.get(visitor), { ...search, day, found: bit(found) }];
    if (earlier && isTypedOn(earlier, latest)) {
      takeBack(add, earlier);
      if (!earlier.found && !missed.delete(`${visitor}\0${earlier.query}`))
        await deleteMissedSearch(db, scope, earlier);
    }
    if (!found) missed.set(`${visitor}\0${query}`, search);
    last.set(visitor, latest);
  }

  for await (const rows of inBatches([...last.values()], ROWS)) await upsertLastSearches(db, scope, rows);
  for await (const rows of inBatches([...missed.values()], ROWS)) await upsertMissedSearches(db, scope, rows);
  if (missed.size > 0) await queueGapCheck(deps, scope);
}
