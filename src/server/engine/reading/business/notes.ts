import { saysOnly } from '../web/says.ts';
import { informs, isBoilerplate } from '../web/side-facts.ts';
import type { Group } from './places.ts';

const headsOffers = saysOnly('offers');
/** The number of a licence or a registration, after words that say what it is. */
const REGISTERED = /\p{L}{3}.*[\s#:][A-Z\d-]*\d{5}/u;
const MOST_ANNOUNCEMENT_CHARS = 100;
const CONTACTS = /^(?:address|phone|email|hours|time)$/;

/** What a header or footer says besides contact details: registrations, offers, and the list of services or areas. */
export function notesIn({ headings, lines }: Group, inFooter: boolean): string[] {
  const heading = headings.at(-1)?.text.replace(/:$/, '');
  const end = lines.findIndex(({ isLink, rank }) => !isLink || rank);
  const offers = lines.slice(0, end < 0 ? undefined : end).map(({ text }) => text.replace(/:$/, ''));
  return [
    ...(heading && headsOffers(heading) && offers.length > 1 ? [`${heading}: ${offers.join(', ')}`] : []),
    ...lines
      .filter(({ isLink, values }) => !isLink && !values.some(({ kind }) => CONTACTS.test(kind)))
      .flatMap(({ text }) => (isBoilerplate(text) ? text.split(/ \| |(?<=\p{L}{3}\.) /u) : [text]))
      // In a header, anything but a short announcement describes an entry of the menu.
      .filter(
        (text) =>
          inFooter || (text.length < MOST_ANNOUNCEMENT_CHARS && /\d/.test(text) && !/(?:\.\.|…)$/.test(text)),
      )
      .filter((text) => informs(text) || (REGISTERED.test(text) && !isBoilerplate(text))),
  ];
}
