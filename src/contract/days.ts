/** A calendar day, written `YYYY-MM-DD`. Days in this form sort as text. */
export type Day = string;

/** Both ends belong to it. */
export interface Period {
  from: Day;
  to: Day;
}

const DAY_MS = 86_400_000;

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function countDays({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}

/** As many days again, ending the day before. */
export function periodBefore(period: Period): Period {
  return { from: addDays(period.from, -countDays(period)), to: addDays(period.from, -1) };
}

export function dayIn(timeZone: string, at: number): Day {
  // Swedish writes dates as ISO 8601 does.
  return new Date(at).toLocaleDateString('sv-SE', { timeZone });
}
