import { isPostLine } from '../web/post-line.ts';
import { mentions, saysOnly } from '../web/says.ts';
import { informs, isBoilerplate } from '../web/side-facts.ts';
import { leadsToRegistration } from './contacts.ts';
import type { Line } from './lines.ts';
import type { Group } from './places.ts';

const headsOffers = saysOnly('offers');
const mentionsFree = mentions('free');
/** A licence's number or a founding year, after words that say what it is. */
const REGISTERED = /\p{L}{3}.*[\s#:][A-Z\d-]*\d(?:[ .]?\d){3}/u;
const MOST_ANNOUNCEMENT_CHARS = 100;
const MOST_ANNOUNCEMENTS = 4;
const CONTACTS = /^(?:address|phone|email|hours|time)$/;

/** The parts of a line that hold no contact details. A copyright line often goes on with something worth knowing. */
function statementsIn({ text, values }: Line): string[] {
  const contacts = values.filter(
    ({ kind, start }) => CONTACTS.test(kind) && !leadsToRegistration(text.slice(0, start)),
  );
  const parts = text.split(isBoilerplate(text) ? / [|·•] |(?<=\p{L}{3}\.) /u : / [|·•] /);
  return parts.filter(
    (part) => !contacts.some((value) => part.includes(value.text) || value.text.includes(part)),
  );
}

/** What a header or footer says besides contact details: registrations, offers, and the list of services or areas. */
export function notesIn({ headings, lines }: Group, inFooter: boolean): string[] {
  const heading = headings.at(-1)?.text.replace(/:$/, '');
  const end = lines.findIndex(({ isLink, rank }) => !isLink || rank);
  const offers = lines.slice(0, end < 0 ? undefined : end).map(({ text }) => text.replace(/:$/, ''));
  // A call to action may be the only place that says what is free.
  const promises = headings.slice(-1).filter(({ text }) => mentionsFree(text));
  const statements = [...promises, ...lines]
    .filter(({ isLink }) => !isLink)
    .flatMap(statementsIn)
    .filter((text) => informs(text) || (REGISTERED.test(text) && !isBoilerplate(text) && !isPostLine(text)));
  // In a header, anything but a few short announcements describes the entries of a menu.
  const areAnnouncements =
    statements.length <= MOST_ANNOUNCEMENTS &&
    statements.every((text) => text.length < MOST_ANNOUNCEMENT_CHARS && !/(?:\.\.|…)$/.test(text));
  return [
    ...(heading && headsOffers(heading) && offers.length > 1 ? [`${heading}: ${offers.join(', ')}`] : []),
    ...(inFooter || areAnnouncements ? statements : []),
  ];
}
