import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { findUnsupported } from '../../src/server/engine/facts/unsupported.ts';
import { toPassages } from '../../src/server/engine/reading/passages.ts';
import { sanitize } from '../../src/server/platform/html/sanitize.ts';
import { benchClaims } from './claims.ts';
import type { Half } from './sets.ts';

// These patterns are kept apart from the fact check's own, so that a fact which it can't see counts as a miss.

const ANSWER_CHARS = [300, 800];
const WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const TENS: Record<string, string> = {
  20: 'twenty',
  24: 'twenty-four',
  30: 'thirty',
  60: 'sixty',
  90: 'ninety',
};
const PERIOD = '(?:minute|hour|day|week|month|year)';
const NUMBER_WORD = `(?:${[...WORDS, ...Object.values(TENS)].join('|')})`;
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const MONTH = `(?:${MONTHS.join('|')})`;
const IN_TEXT = '(?![^<]*>)';

type Rewrite = [kind: string, pattern: RegExp, variants: (text: string) => string[]];

function inText(pattern: string): RegExp {
  return new RegExp(`${pattern}${IN_TEXT}`, 'g');
}

function otherNumbers(text: string): string[] {
  const value = Number(text.replaceAll(',', ''));
  const decimals = text.split('.')[1]?.length ?? 0;
  return [value + 1, value * 2 || 2, value + 15].map((other) => other.toFixed(decimals));
}

const ALTERATIONS: Rewrite[] = [
  ['number', inText('(?<![\\w.,/#-])\\d+(?:[.,]\\d+)*(?![\\d/])'), otherNumbers],
  [
    'number in words',
    inText(`\\b${NUMBER_WORD}(?=[ -]${PERIOD})`),
    (word) => ['four', 'nine', 'forty'].filter((other) => other !== word),
  ],
  [
    'unit',
    inText(`(?<=(?:\\d|\\b${NUMBER_WORD})[ -])${PERIOD}`),
    (unit) => ['hour', 'day', 'week', 'month', 'year'].filter((other) => other !== unit),
  ],
  ['unit', inText('\\$(?=\\d)'), () => ['€', '£']],
  ['unit', inText('(?<=\\d)%'), () => [' days']],
  [
    'month',
    inText(`${MONTH}(?= \\d)`),
    (month) => [1, 5].map((step) => MONTHS[(MONTHS.indexOf(month) + step) % 12] as string),
  ],
  [
    'email',
    /[\w.]+@[\w.]+\w/g,
    (address) => [address.replace('@', '-team@'), address.replace(/\w+$/, 'net')],
  ],
  [
    'link',
    /(?<=href=")https?:[^"]+/g,
    (url) => [
      url.replace(/(?<=\/\/[^/]*)\.(?=\w+(?:\/|$))/, '-hq.'),
      url.replace(/\/?(?:[?#].*)?$/, '/more'),
    ],
  ],
];

const RESPELLINGS: Rewrite[] = [
  [
    'number',
    inText(`\\b\\d+(?=[ -]${PERIOD})`),
    (digits) => [WORDS[Number(digits)] ?? TENS[digits] ?? []].flat(),
  ],
  ['number', inText(`\\b(?:${WORDS.join('|')})(?=[ -]${PERIOD})`), (word) => [String(WORDS.indexOf(word))]],
  [
    'unit',
    inText(`\\b\\d+ ${PERIOD}s`),
    (text) => [text.replace(' ', '-').slice(0, -1), text.replace(' ', '&nbsp;')],
  ],
  [
    'amount',
    inText('\\$\\d+(?:,\\d{3})*(?![\\d.,]\\d)'),
    (text) => [`${text}.00`, `${text.slice(1)} dollars`, `USD ${text.slice(1).replaceAll(',', '')}`],
  ],
  ['percentage', inText('(?<=\\d)%'), () => [' percent', ' %']],
  [
    'date',
    inText(`${MONTH} \\d\\d?, \\d{4}`),
    (text) => [text.replace(/(\w+) (\d+),/, '$2 $1'), new Date(`${text} UTC`).toISOString().slice(0, 10)],
  ],
  ['email', /[\w.]+@[\w.]+\w/g, (address) => [address.toUpperCase()]],
  [
    'link',
    /(?<=href=")https:[^"#?]+(?=")/g,
    (url) => [url.replace('https', 'http'), url.endsWith('/') ? url.slice(0, -1) : `${url}/`],
  ],
];

/** Every version of the answer with one match of one rewrite replaced. */
function rewritten(answer: string, rewrites: Rewrite[]): { kind: string; answer: string }[] {
  return rewrites.flatMap(([kind, pattern, variants]) =>
    [...answer.matchAll(pattern)].flatMap(({ 0: text, index }) =>
      variants(text).map((variant) => ({
        kind,
        answer: answer.slice(0, index) + variant + answer.slice(index + text.length),
      })),
    ),
  );
}

function readCards(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(join(folder, name), 'utf8').replace(/^---\n.*?\n---\n/s, ''))
    .map((markdown) => sanitize(marked.parse(markdown, { async: false }), new Map()));
}

/** Cuts answers from the Markdown files in `knowledge/`, and checks each against its whole card. */
function benchValues(dataDir: string): void {
  const tally = new Map<string, { answers: number; flagged: number }>();
  function count(rows: string[], answer: string, card: string): void {
    const isFlagged = findUnsupported(answer, [card]).length > 0;
    for (const row of rows) {
      const { answers = 0, flagged = 0 } = tally.get(row) ?? {};
      tally.set(row, { answers: answers + 1, flagged: flagged + Number(isFlagged) });
    }
  }

  for (const card of readCards(join(dataDir, 'knowledge'))) {
    const [short = [], long = []] = ANSWER_CHARS.map((chars) =>
      toPassages(card, chars).map(({ html }) => html),
    );
    for (const answer of new Set([...short, ...long])) count(['Untouched'], answer, card);
    for (const original of short) {
      for (const { answer } of rewritten(original, RESPELLINGS)) count(['Respelled'], answer, card);
      for (const { kind, answer } of rewritten(original, ALTERATIONS))
        count(['Altered', `Altered: ${kind}`], answer, card);
    }
  }

  console.log('Fact check (targets: at least 95% of altered answers flagged, at most 2% of untouched ones)');
  const rows = [...tally].sort(([a], [b]) => a.localeCompare(b));
  console.table(
    Object.fromEntries(
      rows.map(([name, row]) => [
        name,
        { ...row, share: `${((100 * row.flagged) / row.answers).toFixed(1)}%` },
      ]),
    ),
  );
}

export async function benchFacts(dataDir: string, half: Half): Promise<void> {
  benchValues(dataDir);
  await benchClaims(half);
}
