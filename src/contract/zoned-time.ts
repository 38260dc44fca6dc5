const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

function offsetAt(timeZone: string, at: number): number {
  const named = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(at);
  const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(named) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

/** What the zone's clocks show at that moment, as `YYYY-MM-DDTHH:mm`. */
export function clockIn(timeZone: string, moment: string): string {
  const at = Date.parse(moment);
  return new Date(at + offsetAt(timeZone, at)).toISOString().slice(0, 16);
}

/**
 * An ISO 8601 time as UTC. Without an offset it is read off the zone's clocks, and a day alone is its midnight. Of
 * a time that the clocks show twice it gives the first, and one that they skip moves on by the skipped hour.
 */
export function momentIn(timeZone: string, time: string): string {
  if (/T.*[Z+-]/.test(time)) return new Date(time).toISOString();
  const shown = Date.parse(time.includes('T') ? `${time}Z` : time);
  const [before, after] = [offsetAt(timeZone, shown - DAY_MS), offsetAt(timeZone, shown + DAY_MS)];
  const offset = [before, after].find((offset) => offsetAt(timeZone, shown - offset) === offset) ?? before;
  return new Date(shown - offset).toISOString();
}
