import { DETAILS } from '../../languages/details.ts';
import type { Language } from '../../languages/language.ts';
import { parsePhone } from '../../text/values/phones.ts';
import { htmlToText } from '../plain-text.ts';
import type { WebPage } from '../web/page.ts';
import { asLabel, isMail } from './contacts.ts';
import { emptyPlace, type Place } from './details.ts';
import { ownOrganisations, type Thing, textIn, textsIn, thingsIn } from './structured.ts';

const DAYS = ['mo', 'tu', 'we', 'th', 'fr', 'sa', 'su'];
const TIME = /\d\d?:\d\d/g;

function dayIndex(name: string): number {
  return DAYS.indexOf(name.replace(/^.*\//, '').trim().slice(0, 2).toLowerCase());
}

/** "Mo-We,Fr" as numbers, from 0 for Monday. */
function daysIn(text: string): number[] {
  return text.split(/[,\s]+/).flatMap((part) => {
    const [first = -1, last = first] = part.split('-').map(dayIndex);
    return first < 0 || last < 0
      ? []
      : Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7);
  });
}

/** Each day's times, from either of the two ways that schema.org has. */
function weekOf({ openingHours, openingHoursSpecification }: Thing, closed: string): string[] {
  const week = DAYS.map(() => new Set<string>());
  const add = (days: number[], times: string[]): void => {
    for (let at = 0; at + 1 < times.length; at += 2)
      for (const day of days)
        week[day]?.add(times[at] === times[at + 1] ? closed : `${times[at]}–${times[at + 1]}`);
  };
  // Hours that hold between two dates are a holiday's or a season's.
  for (const { dayOfWeek, opens, closes } of thingsIn(openingHoursSpecification).filter(
    ({ validThrough }) => !validThrough,
  ))
    add(
      textsIn(dayOfWeek, '@id').map(dayIndex),
      [opens, closes].flatMap((time) => textIn(time)?.match(TIME)?.[0] ?? []),
    );
  for (const [, days = '', times = ''] of textsIn(openingHours)
    .join(' ')
    .slice(0, 1000)
    .matchAll(/([a-z][a-z,\s-]*)([\d:,\s-]+)/gi))
    add(daysIn(days.replace(/\s*-\s*/g, '-')), times.match(TIME) ?? []);
  return week.map((times) => [...times].join(', '));
}

function hoursOf(thing: Thing, language: Language): string[] {
  // 1 January 2024 was a Monday.
  const name = (day: number): string =>
    new Date(Date.UTC(2024, 0, 1 + day))
      .toLocaleDateString(language, { weekday: 'long', timeZone: 'UTC' })
      .replace(/^./, (first) => first.toUpperCase());
  const week = weekOf(thing, DETAILS[language].labels.closed);
  return week.flatMap((times, day) => {
    if (!times || times === week[day - 1]) return [];
    const last = [...week, ''].findIndex((other, at) => at > day && other !== times) - 1;
    return [`${name(day)}${last > day ? ` – ${name(last)}` : ''}: ${times}`];
  });
}

function addressOf({ address }: Thing, language: Language): string | undefined {
  const [parts] = thingsIn(address);
  if (!parts) return textsIn(address).find((text) => /\d/.test(text));
  const [street, town, region, code] = [
    'streetAddress',
    'addressLocality',
    'addressRegion',
    'postalCode',
  ].map((key) => textIn(parts[key]));
  const lines = language === 'en' ? [[street], [town], [region, code]] : [[street], [code, town]];
  return (
    street &&
    lines
      .map((line) => line.filter(Boolean).join(' '))
      .filter(Boolean)
      .join(', ')
  );
}

/** The business's details as the page gives them to search engines. */
export function markupPlaces(page: WebPage, language: Language, countries: string[]): Place[] {
  return ownOrganisations(page).map((thing) => {
    const points = [thing, ...thingsIn(thing.contactPoint)];
    const all = (key: string): string[] => points.flatMap((point) => textsIn(point[key]));
    const phones = (key: string): Place['phones'] =>
      all(key).flatMap((written) => {
        const phone = parsePhone(written, countries);
        return phone ? [{ value: /^\+\d+$/.test(written) ? phone.formatInternational() : written }] : [];
      });
    const hours = hoursOf(thing, language);
    const address = addressOf(thing, language);
    return {
      ...emptyPlace(asLabel(htmlToText(textIn(thing.name) ?? ''), 8)),
      address: address && htmlToText(address).replaceAll('\n', ', '),
      phones: phones('telephone'),
      faxes: phones('faxNumber'),
      emails: all('email')
        .map((mail) => mail.replace(/^mailto:/, ''))
        .filter(isMail)
        .map((value) => ({ value })),
      hours: hours.length > 0 ? [{ lines: hours }] : [],
      isMarkup: true,
    };
  });
}
