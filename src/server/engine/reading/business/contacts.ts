import { unescape as unescapeQuery } from 'node:querystring';
import { parse as parseHost } from 'tldts';
import { parsePhone } from '../../text/values/phones.ts';
import type { Link } from '../web/links.ts';
import { leadsToContact, mentions, saysOnly } from '../web/says.ts';
import type { Labelled, Place } from './details.ts';
import type { Line } from './lines.ts';

/** Whether the words only say that contact details follow. */
export const isGeneric = saysOnly('contact', 'phone', 'hours', 'branches');
const mentionsPhone = mentions('phone');
const mentionsBooking = mentions('booking');
const onlyBooks = saysOnly('booking', 'contact');
const mentionsTerms = mentions('terms');
const FAX = /\b(?:(?:tele)?fax|fx|télécopie)\b|^\W*f\W*$/i;
const NUMBERED =
  /(?:#|\b(?:no|nr|n[º°]|number|\w*nummer|id|vat|ust|abn|acn|ein|usdot|sire[nt]|rcs|tva|[cn]if|nipc|cnpj|iban|hr[ab]))\W{0,3}$/i;
const MOST_LABEL_WORDS = 4;
const MOST_BOOKING_CHARS = 40;
const MAIL = /^[^\s@<>"]{1,64}@[^\s@<>"]{1,200}\.\p{L}{2,}$/u;
const RESERVED_ENDINGS = ['example', 'test'];
/** What a theme comes with. */
const PLACEHOLDER_MAIL = /^(?:you|your-?(?:name|e?mail)?|name|e?mail|user)@(?:example|domain|e?mail|your)/i;

/** Words that name something, and are neither a sentence nor a mere "Contact us". */
export function asLabel(words: string | undefined, mostWords = MOST_LABEL_WORDS): string | undefined {
  const label = words?.replace(/^[^\p{L}\d]+|[\s:|,·•(–-]+$/gu, '') ?? '';
  const isName = /^[\p{Lu}\p{Lo}].{2}/u.test(label) && !/[!?©@:]|\p{L}{3}\.(?: |$)|\d{3}/u.test(label);
  return isName && label.split(' ').length <= mostWords && !isGeneric(label) ? label : undefined;
}

/** A company's, tax or bank number has a phone number's shape. */
export function leadsToRegistration(words: string): boolean {
  return NUMBERED.test(words) && !mentionsPhone(words);
}

function target(url: string, scheme: string): string | undefined {
  return url.startsWith(scheme)
    ? unescapeQuery(url.slice(scheme.length).replace(/\?.*/, '')).trim()
    : undefined;
}

/** An address that is scrambled against spam, for a script to restore, ends in no domain that exists. */
function hasRealEnding(mail: string): boolean {
  const { isIcann, publicSuffix } = parseHost(mail.slice(mail.indexOf('@') + 1));
  return isIcann === true || RESERVED_ENDINGS.includes(publicSuffix ?? '');
}

export function isMail(text: string): boolean {
  return MAIL.test(text) && !PLACEHOLDER_MAIL.test(text) && hasRealEnding(text);
}

/** "Book now" often leads to the contact page, and "Booking terms" to a text. */
function books({ url, label }: Link): boolean {
  if (!/^https?:[^#]*$/.test(url) || label.length > MOST_BOOKING_CHARS || !mentionsBooking(label))
    return false;
  const page = url
    .replace(/^https?:\/\/[^/]*|\/?(?:\?.*)?$/g, '')
    .replace(/.*\//, '')
    .replace(/[-_]/g, ' ');
  return !leadsToContact(url) && !mentionsTerms(`${label} ${page}`);
}

/** Adds the line's phone numbers, mail addresses and booking links. `above` is the line before, if it may label this one. */
export function addContacts(
  place: Place,
  { text, values, links }: Line,
  above: string | undefined,
  countries: string[],
): void {
  const dialled = links.flatMap(({ url }) => target(url, 'tel:') ?? []);
  let position = 0;
  for (const { kind, start, end, text: value } of values) {
    const lead = text.slice(position, start).split(/[|·•]/).at(-1) ?? '';
    const words = /\p{L}/u.test(lead) || position > 0 ? lead : (above ?? '');
    const entry: Labelled = {
      value,
      label:
        /whatsapp/i.test(words) && !mentionsPhone(words.replace(/whatsapp/i, ''))
          ? 'WhatsApp'
          : asLabel(words.replace(/\?$/, ''), mentionsPhone(words) ? 2 : MOST_LABEL_WORDS),
    };
    position = end;
    if (kind === 'email' && isMail(value)) place.emails.push(entry);
    if (kind !== 'phone') continue;
    const isLinked = links.some(({ url, label }) => url.startsWith('tel:') && label.includes(value));
    const looksDialled = /\D/.test(value) && !leadsToRegistration(lead) && parsePhone(value, countries);
    if (FAX.test(words)) place.faxes.push({ value });
    else if (isLinked || mentionsPhone(words) || looksDialled) place.phones.push(entry);
  }
  // A link may show an icon or "Call us" instead of its number.
  for (const number of values.some(({ kind }) => kind === 'phone') ? [] : dialled) {
    const phone = parsePhone(number, countries);
    if (phone)
      place.phones.push({
        value: number.startsWith('+')
          ? phone.formatInternational()
          : phone.isValid()
            ? phone.formatNational()
            : number,
      });
  }
  for (const { url, label } of links) {
    const mail = target(url, 'mailto:');
    if (mail && isMail(mail) && !label.includes('@'))
      place.emails.push({ value: mail, label: asLabel(label) ?? asLabel(above) });
    if (books({ url, label }))
      place.bookings.push({ value: url, label: onlyBooks(label) ? undefined : asLabel(label) });
  }
}
