import { expect, it } from 'vitest';
import { createQuestionSet } from './repeats.ts';

const noModel = async () => undefined;
const allAlike = async (texts) => texts.map(() => Float32Array.of(1));

it.each([
  ['Can I return an item?', 'Could items be returned?', noModel, true],
  ['How long is delivery?', 'How much is delivery?', noModel, false],
  ['Where do you ship?', 'When do you ship?', noModel, false],
  ['How can I pay?', 'How can I pay by card from abroad?', noModel, false],
  ['Do you ship abroad?', 'Can I get my order sent to another country?', allAlike, true],
  ['Do you ship to Canada?', 'Do you ship to Mexico?', allAlike, false],
  ['What is in plan 1?', 'What is in plan 2?', allAlike, false],
])('%s against %s', async (known, asked, embed, isRepeat) => {
  expect(await createQuestionSet([known], embed).has(asked)).toBe(isRepeat);
});
