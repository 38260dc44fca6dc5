import { beforeAll, expect, test } from 'vitest';
import { splitCards } from '../ranking/parts.ts';
import { ranker } from './ranker.ts';

const PARAGRAPHS = [
  'There is a mobile app for iPhone and Android, where staff can see and swap their shifts.',
  'You can export timesheets at the end of every week, or of every month.',
  'Knitting classes are on Thursday evenings, in the room above the shop.',
];
const [passages = []] = splitCards([PARAGRAPHS.map((text) => `<p>${text}</p>`).join('')]);

beforeAll(async () => {
  const card = { id: 'a', title: 'Notes', url: null, useInChat: true, passages };
  await ranker.update(1, [{ item: 'a', card }], [], false);
});

test('notes without sections are searched paragraph by paragraph', () => {
  expect(passages.map(({ text }) => text)).toEqual(PARAGRAPHS);
});

test.each([
  ['Is there a mobile app?', 'sure'],
  ['Is there a desktop app where staff can see and swap shifts?', 'unsure'],
  ['Can staff see, swap and print shifts in the mobile app?', 'unsure'],
])('from a card, %s is %s', async (question, verdict) => {
  expect((await ranker.retrieve(1, question, 'chat')).verdict).toBe(verdict);
});
