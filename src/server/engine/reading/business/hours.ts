import { remembered } from '../../remembered.ts';
import { blankOut, findFacts } from '../../text/values/find-facts.ts';
import { mentions, saysOnly } from '../web/says.ts';
import type { Line } from './lines.ts';

const mentionsHours = mentions('hours');
const mentionsClosed = mentions('closed');
const mentionsDays = mentions('days');
const isHoursLabel = saysOnly('hours', 'contact');
/** Besides days and times, a row of a timetable has a few words at most: "closed for lunch from". */
const MOST_OTHER_WORDS = 5;
const MOST_SENTENCE_CHARS = 250;
const MOST_ROWS = 24;

interface Row {
  text: string;
  hasDay: boolean;
  hasTime: boolean;
  hasRange: boolean;
  otherWords: number;
}

const toRow: (line: Line) => Row | undefined = remembered(({ text, values, isLink }: Line) => {
  if (
    isLink ||
    text.length > MOST_SENTENCE_CHARS ||
    values.some(({ kind }) => !/^(?:hours|time|duration|date)$/.test(kind))
  )
    return undefined;
  // A dash after a short name, as in a row of its own, shows the day reader that it is no word.
  const facts = findFacts(text.replace(/^(\p{L}{2,4}) (?=\p{L})/u, '$1:'));
  const times = facts.filter(
    ({ kind, implies }) => kind === 'time' || (kind === 'number' && implies?.[1]?.startsWith('time')),
  );
  const hasDay = facts.some(({ kind }) => kind === 'weekday') || mentionsDays(text);
  const hasTime = times.length > 0 || mentionsClosed(text);
  const others = blankOut(text, facts).match(/\p{L}{3,}/gu)?.length ?? 0;
  const hasRange = times.flatMap(({ claims }) => claims).length >= 2;
  const fits = others <= MOST_OTHER_WORDS || (hasDay && hasRange && mentionsHours(text));
  return (hasDay || hasTime) && fits
    ? { text: text.replace(/(?<=\d)(?: [–-])+$/, ''), hasDay, hasTime, hasRange, otherWords: others }
    : undefined;
});

/** A day or a time in bold or as a heading is still a row of the hours. */
export function isBareRow(line: Line): boolean {
  const row = toRow(line);
  return row !== undefined && (row.otherWords <= 1 || row.hasTime || mentionsDays(line.text));
}

/** "Opening hours: Mon–Fri 9–5" loses its label, which the card gives in its own words. */
function withoutLabel(text: string): string {
  const [label = ''] = /^[^\d:–-]{3,30}(?::| [–-]) ?/.exec(text) ?? [];
  return isHoursLabel(label) ? text.slice(label.length) : text;
}

/** Days and times that stand in boxes of their own become one line. */
function joinRows(rows: Row[]): string[] {
  const lines: string[] = [];
  const timesComeFirst = !rows[0]?.hasDay && rows.at(-1)?.hasDay && !rows.at(-1)?.hasTime;
  for (const [at, row] of rows.entries()) {
    const before = rows[at - 1];
    // "Kitchen until 4" after a whole row is a remark of its own.
    const isRemark = before?.hasTime && !timesComeFirst && /^\p{Lu}/u.test(row.text);
    const goesOn = before && !isRemark && (timesComeFirst ? row.hasDay && !before.hasDay : !row.hasDay);
    const joint = before?.hasDay && !before.hasTime ? ': ' : before?.hasRange && row.hasRange ? ', ' : ' ';
    lines.push(goesOn ? `${lines.pop()?.replace(/[:,]$/, '')}${joint}${row.text}` : withoutLabel(row.text));
  }
  return lines;
}

/**
 * The opening hours that start at this line, and how many lines they take. `isAnnounced` says whether the words
 * before them call them that.
 */
export function hoursAt(
  lines: Line[],
  start: number,
): { lines: string[]; length: number; isAnnounced: boolean } | undefined {
  const rows: Row[] = [];
  for (const line of lines.slice(start, start + MOST_ROWS)) {
    const row = toRow(line);
    if (!row) break;
    rows.push(row);
  }
  const isAnnounced = lines
    .slice(Math.max(0, start - 2), start + 1)
    .some(({ text }, at, near) => (text.length < 40 || at === near.length - 1) && mentionsHours(text));
  const isTimetable = rows.some(({ hasDay }) => hasDay) && rows.some(({ hasRange }) => hasRange);
  const isLabelled =
    isHoursLabel(lines[start - 1]?.text ?? '-') && mentionsHours(lines[start - 1]?.text ?? '');
  if (!isTimetable && !(isLabelled ? rows.some(({ hasTime }) => hasTime) : isAnnounced && rows[0]?.hasRange))
    return undefined;
  return { lines: joinRows(rows), length: rows.length, isAnnounced };
}
