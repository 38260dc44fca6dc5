import type { Place, Standing } from './details.ts';

// Pages give many addresses where a customer won't find the business: a venue, a station, the registered office.

const ORDER: Standing[] = ['sure', 'contact', 'mentioned', 'postal'];

/** `standing` is what the part of the page says of its addresses. One with a phone of its own is a branch anywhere. */
export function withStanding(place: Place, standing: Standing): Place {
  const isStaffed = place.phones.length > 0 || (standing === 'contact' && place.hours.length > 0);
  return { ...place, standing: place.standing ?? (isStaffed && standing !== 'postal' ? 'sure' : standing) };
}

/** Keeps the addresses of the best standing, and other mentions of those. */
export function ownPlaces(places: Place[], isSame: (a: string, b: string) => boolean): Place[] {
  const standingOf = ({ standing = 'sure' }: Place): Standing => standing;
  const addressed = places.filter(({ address }) => address);
  const best = ORDER.find((standing) => addressed.some((place) => standingOf(place) === standing));
  const own = addressed
    .filter((place) => standingOf(place) === best)
    .slice(0, best === 'postal' ? 1 : undefined);
  return places.flatMap((place) => {
    const { address } = place;
    if (!address || own.includes(place) || own.some((other) => isSame(address, other.address ?? '')))
      return [place];
    return place.standing === 'mentioned' ? [] : [{ ...place, address: undefined, name: undefined }];
  });
}
