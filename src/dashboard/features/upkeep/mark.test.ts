import { expect, test } from 'vitest';
import { markTexts, splitAtChange } from './mark.ts';

test.each([
  ['<p>In 30 days, not 130 days.</p>', '30 days', '<p>In <mark>30 days</mark>, not 130 days.</p>'],
  ['<p>$5, $5.50 or $5.</p>', '$5', '<p><mark>$5</mark>, $5.50 or <mark>$5</mark>.</p>'],
  ['<p><b>30</b> days</p>', '30 days', '<p><b><mark>30</mark></b><mark> days</mark></p>'],
  ['<p style="width:50%">50%</p>', '50%', '<p style="width:50%"><mark>50%</mark></p>'],
  ['<p>A &amp; B &lt;i&gt;</p>', 'A & B <i>', '<p><mark>A &amp; B &lt;i&gt;</mark></p>'],
  [
    '<a href="mailto:a@b.example">us</a>.',
    'a@b.example',
    '<a href="mailto:a@b.example"><mark>us</mark></a>.',
  ],
  ['<p>请在30天内</p>', '30天', '<p>请在<mark>30天</mark>内</p>'],
])('marks in %s', (html, text, marked) => {
  expect(markTexts(html, [text])).toBe(marked);
});

test('a change is shown by whole words and numbers', () => {
  expect(splitAtChange('It costs $1,200 a year.', 'It costs $1,250 a year.')).toEqual([
    'It costs $',
    '1,200',
    ' a year.',
  ]);
  expect(splitAtChange('We ship.', 'We never ship.')).toEqual(['We ', '', 'ship.']);
});
