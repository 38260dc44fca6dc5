import { expect, test } from 'vitest';
import { compareWords } from './compare.ts';

const marked = (before: string, after: string) =>
  compareWords(before, after).map((side) =>
    side.map(({ text, changed }) => (changed ? `[${text}]` : text)).join(''),
  );

test.each([
  [
    'In 30 days, for free.',
    'In 130 days, for 4.50.',
    'In [30] days, for [free].',
    'In [130] days, for [4.50].',
  ],
  ['We ship by sea.', 'We send with air.', 'We [ship by sea].', 'We [send with air].'],
  ['配送は5日です。', '配送は9日です。', '配送は[5]日です。', '配送は[9]日です。'],
  ['', 'Yes.', '', '[Yes.]'],
  ['Same.', 'Same.', 'Same.', 'Same.'],
])('marks what differs between "%s" and "%s"', (before, after, ...expected) => {
  expect(marked(before, after)).toEqual(expected);
});

test('a long text that was written anew is marked whole', () => {
  const [before, after] = ['old '.repeat(2000), 'new '.repeat(2000)];
  expect(marked(before, after)).toEqual([`[${before}]`, `[${after}]`]);
});
