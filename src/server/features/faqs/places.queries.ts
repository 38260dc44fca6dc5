import { sql } from 'kysely';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Database, Shelf } from '../../platform/database/schema.ts';

export interface Placed {
  id: number;
  shelf: Shelf;
  place: number;
}

const place = sql<number>`coalesce(bin_place, position)`;

/** The list as it would be with the whole bin restored. */
export function selectPlaces(db: Database, scope: SiteScope): Promise<Placed[]> {
  return db
    .selectFrom('faqs')
    .select(['id', 'shelf', place.as('place')])
    .where('page_id', '=', scope.siteId)
    .where('shelf', 'in', ['binned', 'live'])
    .orderBy('place')
    .orderBy('shelf')
    .orderBy('id')
    .execute();
}

/** Draws deleted FAQs that lie past the last position to within half a place of it, in their order. */
export async function freePlacesAfter(db: Database, scope: SiteScope, lastPosition: number): Promise<void> {
  const distance = sql<number>`(${place} - ${lastPosition})`;
  await db
    .updateTable('faqs')
    .set({ bin_place: sql`${lastPosition} + 0.5 * ${distance} / (${distance} + 1)` })
    .where('page_id', '=', scope.siteId)
    .where('shelf', '=', 'binned')
    .where(place, '>', lastPosition)
    .execute();
}
