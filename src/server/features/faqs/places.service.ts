import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database } from '../../platform/database/schema.ts';
import { recordEvents } from '../../platform/events/record.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { changeSite } from '../sites/sites.service.ts';
import { updateFaqs } from './faqs.queries.ts';
import { type Placed, selectPlaces } from './places.queries.ts';
import { getRows } from './rows.ts';
import { refuseWriter } from './writers.ts';

/** By FAQ id. */
type Places = Map<number, number>;

/**
 * A deleted FAQ follows its neighbour, less than half a place away: the live FAQ before it, or the one after it
 * if it was the first in the list.
 */
function followNeighbours(list: Placed[], positions: Places): Places {
  const places: Places = new Map();
  function spread(deleted: Placed[], neighbour: Placed, offset: number): void {
    const start = (positions.get(neighbour.id) ?? neighbour.place) + offset;
    for (const [index, { id }] of deleted.entries())
      places.set(id, start + (0.5 * (index + 1)) / (deleted.length + 1));
  }

  let previous: Placed | undefined;
  let between: Placed[] = [];
  for (const faq of list) {
    if (faq.shelf === 'binned') {
      between.push(faq);
      continue;
    }
    const leads = ({ place }: Placed): boolean => !previous || (place < faq.place && place > faq.place - 0.5);
    const trailing = between.filter((deleted) => !leads(deleted));
    if (previous) spread(trailing, previous, 0);
    spread(between.filter(leads), faq, -0.5);
    previous = faq;
    between = [];
  }
  if (previous) spread(between, previous, 0);
  return places;
}

async function move(db: Database, scope: SiteScope, list: Placed[], positions: Places): Promise<void> {
  const places = new Map([...positions, ...followNeighbours(list, positions)]);
  const moved = list.filter(({ id, place }) => (places.get(id) ?? place) !== place);
  for await (const batch of inBatches(moved)) {
    for (const { id, shelf } of batch) {
      const place = places.get(id);
      const change = shelf === 'live' ? { position: place, bin_place: null } : { bin_place: place };
      await updateFaqs(db, scope, [id], change);
    }
  }
}

/** Moving an FAQ is no change to its content, so its revision stays. */
export function reorderFaqs(
  deps: Deps,
  scope: SiteScope,
  places: { id: number; order: number }[],
): Promise<void> {
  return changeSite(deps, scope, async (deps) => {
    const { db } = deps;
    const positions = new Map(places.map(({ id, order }) => [id, order]));
    const rows = await getRows(db, scope, 'live', [...positions.keys()]);
    const moved = rows.filter((row) => row.position !== positions.get(row.id));
    await refuseWriter(deps, scope, 'move', moved);
    await move(db, scope, await selectPlaces(db, scope), positions);
    if (moved.some(({ status }) => status === 'published'))
      await recordEvents(deps, scope, [{ type: 'faq.reordered', label: '' }]);
  });
}

/** Gives FAQs that are about to leave the bin positions of their own, moving later ones down as far as needed. */
export async function makeRoomFor(db: Database, scope: SiteScope, ids: number[]): Promise<void> {
  const returning = new Set(ids);
  const list = (await selectPlaces(db, scope)).map(
    (faq): Placed => (returning.has(faq.id) ? { ...faq, shelf: 'live' } : faq),
  );
  const positions: Places = new Map();
  let next = -Infinity;
  for (const { id, place } of list.filter((faq) => faq.shelf === 'live')) {
    const position = Math.max(next, Math.floor(place + 0.5));
    positions.set(id, position);
    next = position + 1;
  }
  await move(db, scope, list, positions);
}
