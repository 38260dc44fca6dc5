/** A calendar day, written `YYYY-MM-DD`. Days in this form sort as text. */
export type Day = string;

/** Both ends belong to it. */
export interface Period {
  from: Day;
  to: Day;
}

export const ALL_TIME: Period = { from: '2000-01-01', to: '2099-12-31' };

const DAY_MS = 86_400_000;

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function countDays({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}

export function nearestIn({ from, to }: Period, day: Day): Day {
  if (day < from) return from;
  if (day > to) return to;
  return day;
}

/** As many days again, ending the day before. */
export function periodBefore(period: Period): Period {
  return { from: addDays(period.from, -countDays(period)), to: addDays(period.from, -1) };
}

// Formatting a date costs more than the rest of a log call. Every zone's day begins on a UTC quarter hour.
const QUARTER_MS = DAY_MS / 96;
const calendars = new Map<string, { format: Intl.DateTimeFormat; quarter?: number; day: Day }>();

export function dayIn(timeZone: string, at: number): Day {
  // Swedish writes dates as ISO 8601 does.
  const calendar = calendars.get(timeZone) ?? {
    format: new Intl.DateTimeFormat('sv-SE', { timeZone }),
    day: '',
  };
  const quarter = Math.floor(at / QUARTER_MS);
  if (calendar.quarter !== quarter)
    calendars.set(timeZone, Object.assign(calendar, { quarter, day: calendar.format.format(at) }));
  return calendar.day;
}
