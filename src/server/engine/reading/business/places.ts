import { mentions } from '../web/says.ts';
import { addContacts, asLabel, isGeneric } from './contacts.ts';
import { emptyPlace, isEmpty, type Place } from './details.ts';
import { hoursAt, isBareRow } from './hours.ts';
import { BOLD, type Line } from './lines.ts';

/** The lines under one heading that names something. A heading such as "Opening hours" below it does not part them. */
export interface Group {
  /** The headings above, the nearest last. */
  headings: Line[];
  lines: Line[];
}

const mentionsOtherParty = mentions('otherParty');
const mentionsHours = mentions('hours');
const mentionsOthers = mentions('others');
const mentionsPostal = mentions('postal');
const mentionsElsewhere = mentions('elsewhere');
const MOST_NAME_WORDS = 7;
/** A heading that is further above the first detail is about something else. */
const MOST_LINES_TO_NAME = 3;

function holds({ values }: Line, kind: RegExp): boolean {
  return values.some((value) => kind.test(value.kind));
}

export function groupsOf(lines: Line[]): Group[] {
  const groups: Group[] = [{ headings: [], lines: [] }];
  for (const [at, line] of lines.entries()) {
    const { headings, lines: open } = groups.at(-1) as Group;
    const next = lines[at + 1];
    // Without any mark, a name is known by the address that follows it.
    const namesAddress =
      next &&
      holds(next, /address/) &&
      !line.isLink &&
      asLabel(line.text, MOST_NAME_WORDS) &&
      (open.length > 1 || headings.every(({ text }) => isGeneric(text)));
    const rank = line.values.length > 0 || isBareRow(line) ? 0 : line.rank || (namesAddress ? BOLD : 0);
    const nearest = headings.at(-1)?.rank ?? 0;
    const staysInGroup =
      isGeneric(line.text) && (rank > nearest || rank === BOLD || isGeneric(headings.at(-1)?.text ?? ''));
    if (!rank || staysInGroup) open.push(line);
    else {
      const above = [
        ...headings,
        ...open.filter((passed) => passed.rank && isGeneric(passed.text)).slice(-1),
      ];
      groups.push({
        headings: [...above.filter((heading) => heading.rank < rank), { ...line, rank }],
        lines: [],
      });
    }
  }
  return groups;
}

/** Whether a heading says that the details are those of partners, the site's makers or an authority. */
export function listsOthers({ headings }: Group): boolean {
  return headings.some(({ text }) => mentionsOtherParty(text) || (text.length < 40 && mentionsOthers(text)));
}

/** Whether it is only about parking or a way to travel. "Address and parking" is not. */
export function leadsElsewhere({ headings }: Group): boolean {
  const heading = headings.at(-1)?.text ?? '';
  return heading.length < 30 && mentionsElsewhere(heading) && !/[&,/+]| (?:and|und|et|y|e) /i.test(heading);
}

/**
 * A group is one place, or one for each address in it. With `anyHours` off, times count only where they are called
 * opening hours or stand with an address or phone number, because a class has its times too.
 */
export function placesIn({ headings, lines }: Group, countries: string[], anyHours: boolean): Place[] {
  const heading = headings.at(-1);
  const all = heading ? [heading, ...lines] : lines;
  const places = [emptyPlace()];
  const takesHours =
    anyHours ||
    headings.some(({ text }) => mentionsHours(text)) ||
    lines.some((line) => holds(line, /address|phone/));
  for (let at = 0; at < all.length; at++) {
    const line = all[at] as Line;
    const before = all[at - 1];
    const above = before && !before.values.length && !before.isLink ? before.text : undefined;
    const written = line.values.find(({ kind }) => kind === 'address');
    const label = above && (above.endsWith(':') || before?.rank) ? above : '';
    const lead = line.text.slice(0, written?.start).split(/[|·•]/).at(-1) || label;
    const address = mentionsElsewhere(lead) ? undefined : written;
    if (address && places.at(-1)?.address) places.push(emptyPlace());
    const place = places.at(-1) as Place;
    const isNearHeading =
      isEmpty(place) &&
      places.length === 1 &&
      at <= MOST_LINES_TO_NAME &&
      !lines.slice(0, at).some(({ isLink, values }) => isLink && !values.length);
    const hours = hoursAt(all, at);
    if (hours && (hours.isAnnounced || takesHours)) {
      place.hours.push({ lines: hours.lines, label: before === heading ? undefined : asLabel(above) });
      at += hours.length - 1;
    } else {
      addContacts(place, line, above, countries);
      // A top bar or a table's row gives the hours in one line with the number.
      const inLine = line.values
        .filter(({ kind }) => kind === 'hours')
        .map(({ text }) => text.replace(/\([^)]*$/, '$&)'));
      if (inLine.length > 0 && holds(line, /address|phone|email/)) place.hours.push({ lines: inLine });
    }
    if (address) {
      place.address = address.text;
      if (mentionsPostal(`${lead} ${address.text}`)) place.standing = 'postal';
      place.name = asLabel(line.text.slice(0, address.start), MOST_NAME_WORDS) ?? place.name;
    }
    if (isNearHeading && !isEmpty(place)) place.name ??= asLabel(heading?.text, MOST_NAME_WORDS);
  }
  return places.filter((place) => !isEmpty(place));
}

/** The words above one address are as often a slogan or a person. They name a branch where the address repeats them, or where several with a phone or hours have names. */
export function withSureNames(places: Place[]): Place[] {
  const full = places.filter(({ address, phones, hours }) => address && phones.length + hours.length > 0);
  if (new Set(full.flatMap(({ name }) => name ?? [])).size > 1) return places;
  const isSure = ({ name, address }: Place): boolean =>
    !address || Boolean(name?.match(/\p{L}{4,}/gu)?.some((word) => address.includes(word)));
  return places.map((place) => (isSure(place) ? place : { ...place, name: undefined }));
}
