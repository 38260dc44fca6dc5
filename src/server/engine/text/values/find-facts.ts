import { readEmails, readLinks, readPhones } from './contacts.ts';
import { DATE_READERS } from './dates.ts';
import type { Fact, Found, Reader } from './fact.ts';
import { foldInPlace } from './patterns.ts';
import { readQuantities } from './quantities.ts';
import { readTimes } from './times.ts';
import { readWeekdays } from './weekdays.ts';
import { readCountingWords, readNamedPeriods, readPeriods } from './wordings.ts';

// The most particular shapes come first, and each reader sees only what those before it left.
const READERS: Reader[] = [
  readEmails,
  readLinks,
  ...DATE_READERS,
  readNamedPeriods,
  readTimes,
  readPhones,
  readQuantities,
  readPeriods,
  readWeekdays,
  readCountingWords,
];

/** The text with the spans, which must not overlap, overwritten by `filler`. */
export function blankOut(text: string, spans: { start: number; end: number }[], filler = ' '): string {
  let [rest, position] = ['', 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start < position) continue;
    rest += text.slice(position, start) + filler.repeat(end - start);
    position = end;
  }
  return rest + text.slice(position);
}

/** The facts in plain text, in order. */
export function findFacts(text: string): Fact[] {
  let rest = foldInPlace(text);
  let found: Found[] = [];
  for (const read of READERS) {
    const more = read(rest, text);
    found = found.concat(more);
    rest = blankOut(rest, more, '\0');
  }
  return found
    .sort((a, b) => a.start - b.start)
    .map((fact) => ({ ...fact, text: text.slice(fact.start, fact.end) }));
}
