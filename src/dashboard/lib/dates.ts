import type { Day, Period } from '../../contract/days.ts';

// A day is already the page's own, so the browser's time zone must not move it.
function format(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(undefined, { ...options, timeZone: 'UTC' });
}

export function formatDay(day: Day, options: Intl.DateTimeFormatOptions): string {
  return format(options).format(new Date(day));
}

export function formatPeriod({ from, to }: Period): string {
  return format({ dateStyle: 'medium' }).formatRange(new Date(from), new Date(to));
}
