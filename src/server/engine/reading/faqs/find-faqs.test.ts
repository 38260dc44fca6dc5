import { expect, test } from 'vitest';
import { htmlToText } from '../plain-text.ts';
import { findFaqs } from './find-faqs.ts';

test.each([
  ['open their paragraphs', 'Do you deliver? Yes, daily.\n\nWhere can I park? In the yard.'],
  [
    'stand under bold titles',
    '**Do you deliver?**\n\nYes, daily.\n\n**Visiting**\n\n**Where can I park?**\n\nIn the yard.',
  ],
])('finds questions that %s', async (_, text) => {
  const { found } = await findFaqs({ name: 'a.md', bytes: Buffer.from(text) }, {});
  expect(found.map(({ question, answer }) => [question, htmlToText(answer)])).toEqual([
    ['Do you deliver?', 'Yes, daily.'],
    ['Where can I park?', 'In the yard.'],
  ]);
});
