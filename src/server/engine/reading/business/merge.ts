import { findFacts } from '../../text/values/find-facts.ts';
import { foldInPlace } from '../../text/values/patterns.ts';
import { keyOf } from '../web/title.ts';
import { emptyPlace, type Hours, type Labelled, type Place } from './details.ts';
import { ownPlaces } from './own-places.ts';

/** The same line is written with and without its country and area code. */
const PHONE_DIGITS = 7;
const MOST_OF_A_KIND = 8;
const MOST_BOOKINGS = 2;
const MOST_BRANCHES = 50;

function abbreviates(short: string, long: string): boolean {
  return new RegExp(`^${[...short].join('.*?')}`).test(long);
}

/** "5 N Alder St" is "5 North Alder Street, Salem", but "5 Alder St, Eugene" is not. */
function isSameAddress(a: string, b: string): boolean {
  const tokens = (text: string, pattern: RegExp): string[] =>
    foldInPlace(text).replaceAll('ß', 'ss').match(pattern) ?? [];
  const [short = '', long = ''] = [a, b].sort((x, y) => x.length - y.length);
  const numbers = tokens(short, /\d+/g);
  if (!numbers.every((number) => tokens(long, /\d+/g).includes(number))) return false;
  const longWords = tokens(long, /\p{L}{1,30}/gu);
  const words = tokens(short, /\p{L}{1,30}/gu);
  const missing = words.filter(
    (word) => !longWords.some((other) => word.startsWith(other) || abbreviates(word.slice(0, 5), other)),
  );
  return missing.length <= (numbers.length > 1 ? words.length / 2 : 0);
}

function addOnce(
  list: Labelled[],
  entries: Labelled[],
  key: (value: string) => string,
  most = MOST_OF_A_KIND,
): void {
  for (const entry of entries) {
    const known = list.find(({ value }) => key(value) === key(entry.value));
    if (!known && list.length < most) list.push(entry);
  }
}

function phoneKey(written: string): string {
  return written.replace(/\D/g, '').slice(-PHONE_DIGITS);
}

/** Whether `hours` names no day or time that `known` doesn't. */
function repeats(hours: Hours, known: Hours): boolean {
  const claimsOf = ({ lines }: Hours): string[][] =>
    findFacts(lines.join('\n')).flatMap(({ claims }) => claims);
  const said = new Set(claimsOf(known).flat());
  return claimsOf(hours).every((readings) => readings.some((reading) => said.has(reading)));
}

function absorb(into: Place, from: Place, label?: string): void {
  const labelled = <Entry extends { label?: string }>(entries: Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, label: entry.label ?? label }));
  addOnce(into.phones, labelled(from.phones), phoneKey);
  addOnce(into.faxes, from.faxes, phoneKey);
  addOnce(into.emails, labelled(from.emails), (mail) => mail.toLowerCase());
  addOnce(
    into.bookings,
    from.bookings,
    (url) => url.replace(/^.*\/\/(?:www\.)?|\/?(?:\?.*)?$/g, ''),
    MOST_BOOKINGS,
  );
  for (const hours of from.isMarkup && into.hours.length > 0 ? [] : labelled(from.hours)) {
    const isOther = (known: Hours): boolean =>
      Boolean(known.label && hours.label && known.label !== hours.label);
    if (into.hours.some((known) => !isOther(known) && repeats(hours, known))) continue;
    into.hours = [...into.hours.filter((known) => isOther(known) || !repeats(known, hours)), hours].slice(
      0,
      MOST_OF_A_KIND,
    );
  }
  const isFuller = (from.address?.length ?? 0) > (into.address?.length ?? 0) * (from.isMarkup ? 1.5 : 1);
  if (isFuller) into.address = from.address;
}

/** The town, or where that tells no branch from another, the street. */
function nameByAddress({ address = '' }: Place, branches: Place[]): string {
  const [street = '', ...parts] = address.split(/, | [|·•] /);
  const town = parts
    .map((part) => part.replace(/\S*\d\S*|\b[A-Z]{2,3}\b/g, '').trim())
    .findLast((part) => part.length > 2);
  return town && branches.filter((other) => other.address?.includes(town)).length === 1 ? town : street;
}

/** What holds for the whole business, and its branches if it has more than one address. */
export function mergePlaces(found: Place[], business: string): { general: Place; branches: Place[] } {
  const places = ownPlaces(found, isSameAddress)
    .toSorted((a, b) => Number(a.isMarkup ?? false) - Number(b.isMarkup ?? false))
    .map((place) => ({
      ...place,
      name: place.name && !keyOf(business).includes(keyOf(place.name)) ? place.name : undefined,
    }));
  const branches: Place[] = [];
  const branchOf = ({ name, address }: Place): Place | undefined =>
    branches.find((branch) =>
      address
        ? isSameAddress(address, branch.address ?? '')
        : name && keyOf(`${branch.name} ${branch.address}`).includes(keyOf(name)),
    );
  for (const place of places.filter(({ address }) => address)) {
    const known = branchOf(place);
    if (known) known.name ??= place.name;
    else if (branches.length < MOST_BRANCHES)
      branches.push({ ...emptyPlace(place.name), address: place.address });
  }

  const general = emptyPlace();
  for (const place of places) {
    const branch = branches.length > 1 ? branchOf(place) : undefined;
    if (branch) absorb(branch, place);
    else if (branches.length <= 1 || !place.address)
      absorb(general, place, place.address || place.isMarkup ? undefined : place.name);
  }
  if (branches.length <= 1) return { general, branches: [] };
  const isUnique = ({ name }: Place): boolean =>
    Boolean(name) && branches.filter((other) => other.name === name).length === 1;
  return {
    general,
    branches: branches.map((branch) => ({
      ...branch,
      name: isUnique(branch) ? branch.name : nameByAddress(branch, branches),
    })),
  };
}
