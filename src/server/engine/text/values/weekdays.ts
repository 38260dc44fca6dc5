import { namesOf } from './dates.ts';
import type { Found, Meaning } from './fact.ts';
import { anyOf, END, everywhere, RANGE, readMatches, START } from './patterns.ts';

const WEEK = [1, 2, 3, 4, 5, 6, 7];
// 1 January 2024 was a Monday.
const LONG = namesOf(
  WEEK.map((day) => new Date(Date.UTC(2024, 0, day))),
  'weekday',
);
const SHORT = new Map(
  'mon mo lun seg segunda|tue tues di terca|wed weds mi mer mie qua quarta|thu thur thurs do jeu jue quinta|fri fr ven vie sex sexta|sat sa sam sab|sun so dim dom'
    .split('|')
    .flatMap((names, index) => names.split(' ').map((name): [string, number] => [name, index + 1])),
);
const GROUPS: [string, number[]][] = [
  ['weekdays?|werktags|wochentags', [1, 2, 3, 4, 5]],
  ['week-?ends?|wochenenden?', [6, 7]],
  ['daily|every ?day|taglich|tous les jours|todos (?:los|os) dias', WEEK],
];

const NAME = anyOf([...LONG.keys(), ...SHORT.keys()]);
const DAYS = everywhere(`${START}(?<from>${NAME})s?(?:\\.?${RANGE}(?<to>${NAME})s?)?${END}`);
const GROUP = everywhere(`${START}(?:${GROUPS.map(([names]) => `(${names})`).join('|')})${END}`);

function meaning(stated: number[], covered: number[], passing: boolean): Meaning {
  const key = (day: number): string => `weekday ${day}`;
  return { kind: 'weekday', claims: stated.map((day) => [key(day)]), implies: covered.map(key), passing };
}

function span(first: number, last: number): number[] {
  return WEEK.filter((day) => (first <= last ? day >= first && day <= last : day >= first || day <= last));
}

export function readWeekdays(folded: string, written: string): Found[] {
  const days = readMatches(folded, DAYS, ({ from = '', to }, { index }) => {
    const [first = 0, last = 0] = [from, to ?? from].map((name) => LONG.get(name) ?? SHORT.get(name));
    if (to) return meaning([first, last], span(first, last), false);
    // Alone, a short name is more often a word: "so", "do", "sun".
    if (
      !LONG.has(from) &&
      (written[index] === folded[index] ||
        /^ \p{L}/u.test(folded.slice(index + from.length, index + from.length + 2)))
    )
      return undefined;
    return meaning([first], [], !LONG.has(from));
  });
  const groups = readMatches(folded, GROUP, (_, match) => {
    const covered = GROUPS.find((_, index) => match[index + 1])?.[1] ?? [];
    return { ...meaning(covered, [], true), implies: covered === WEEK ? ['604800 second'] : [] };
  });
  return [...days, ...groups];
}
