import type { Found, Meaning } from './fact.ts';
import {
  anyOf,
  END,
  everywhere,
  type Groups,
  matchAt,
  RANGE,
  readMatches,
  START,
  textBefore,
} from './patterns.ts';

const HOUR_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MORNING = 'a\\.m\\.|a\\.?m|in the morning|午前|上午|早上';
const EVENING = 'p\\.m\\.|p\\.?m|in the (?:afternoon|evening)|at night|午後|下午|晚上';

/** A time of day, or just a number that may turn out to be one. Its groups end in `n`. */
function clock(n: number): string {
  return (
    `(?:(?<noon${n}>(?:12 )?(?:noon|midday))|(?<midnight${n}>(?:12 )?(?:midnight|mitternacht|minuit|medianoche))|` +
    `(?<lead${n}>午前|上午|早上|午後|下午|晚上)?(?<hour${n}>2[0-4]|[01]?\\d|${anyOf(HOUR_WORDS)})` +
    `(?:(?<mark${n}>[:.h時点]| h | uhr )(?<minute${n}>[0-5]\\d)(?::00|分)?)?` +
    `(?<word${n}> ?(?:uhr|uur|o'clock|h|heures?|horas)${END}|[時点시](?![間간])(?<half${n}>半)?)?` +
    `(?: ?(?<part${n}>${MORNING}|${EVENING})(?! (?:\\d+\\.|montag|tag|wochenende)))?)`
  );
}

const TIMES = everywhere(
  `${START}(?<![$€£]|\\d[.,:])${clock(1)}(?:(?<joint>${RANGE}| (?:and|und|et|y) )${clock(2)})?(?:(?<=[^\\d\\w])|${END})(?![.,:]\\d| ?%)`,
);
const ZONE =
  / \(?(?:([ecmp])[sd]?t|(eastern|central|mountain|pacific)|(utc|gmt)|(ces?t|mes?z)|(bst|ist|jst|aest))\b/y;
const AT = /(?:\b(?:at|um|a las?|as|alle|om)|\bde|\ba) $/;
const IS_MORNING = new RegExp(`^(?:${MORNING})$`);

interface Clock {
  hour: number;
  minute: number;
  part?: 'am' | 'pm';
  /** Written in a way that only times are. */
  certain: boolean;
  /** "9h" and "9 heures" are a time or a duration. */
  orHours: boolean;
  /** Written the 24-hour way, so that 9 is not also 21. */
  exact: boolean;
}

function toClock(groups: Groups, n: number): Clock | undefined {
  const [noon, midnight, lead, hour, mark, minute, word, half, after] =
    'noon midnight lead hour mark minute word half part'.split(' ').map((name) => groups[`${name}${n}`]);
  if (noon || midnight) return { hour: noon ? 12 : 0, minute: 0, certain: true, orHours: false, exact: true };
  if (!hour) return undefined;
  const part = lead ?? after;
  const orHours = !minute && !part && /h$|heure|hora|uur/.test(word ?? '');
  return {
    hour: HOUR_WORDS.indexOf(hour) + 1 || Number(hour),
    minute: half ? 30 : Number(minute ?? 0),
    part: part ? (IS_MORNING.test(part) ? 'am' : 'pm') : undefined,
    certain: Boolean(part || (word && !orHours) || (mark && mark !== '.')),
    orHours,
    exact: hour.startsWith('0') || /uhr|h|uur/.test(`${mark ?? ''}${word ?? ''}`),
  };
}

function readings({ hour, minute, part, exact, orHours }: Clock): string[] {
  const key = (hour: number): string => `time ${hour % 24}:${minute}`;
  if (orHours) return [key(hour), `${hour * 3600} second`];
  if (hour > 12 || (exact && !part)) return [key(hour)];
  return (part ? [part] : ['am', 'pm']).map((part) => key((hour % 12) + (part === 'pm' ? 12 : 0)));
}

/** In "9 to 5 pm" and "1–5 pm" the start is whichever comes before the end on the same day. */
function startOf(from: Clock, to: Clock): Clock {
  if (from.part || from.exact) return from;
  if (!to.part) return { ...from, exact: to.exact || to.hour > 12, orHours: to.orHours };
  return { ...from, part: from.hour % 12 <= to.hour % 12 ? to.part : to.part === 'pm' ? 'am' : 'pm' };
}

function zoneAt(folded: string, offset: number): string | undefined {
  const [, letter, name, universal, european, other] = matchAt(ZONE, folded, offset) ?? [];
  return letter ?? name?.charAt(0) ?? (universal && 'utc') ?? (european && 'cet') ?? other;
}

export function readTimes(folded: string): Found[] {
  return readMatches(folded, TIMES, (groups, { 0: text, index }): Meaning | undefined => {
    const from = toClock(groups, 1) as Clock;
    const to = toClock(groups, 2);
    const clocks = to ? [startOf(from, to), to] : [from];
    const isShortForHours = /\dh$/.test(text) || (to && from.orHours) || AT.test(textBefore(folded, index));
    if (!clocks.some((clock) => clock.certain || (clock.orHours && isShortForHours))) return undefined;
    return {
      kind: 'time',
      claims: clocks.map(readings),
      implies: clocks.flatMap(({ hour }) => [`${hour} of something`, `${hour % 12} of something`]),
      details: { zone: zoneAt(folded, index + text.length) },
    };
  });
}
