import { expect, it } from 'vitest';
import { createQuestionSet } from './repeats.ts';

const noModel = async () => undefined;
const allAlike = async (texts) => texts.map(() => Float32Array.of(1));

it.each([
  ['Can I return an item?', 'Could items be returned?', noModel, true],
  ['How long is delivery?', 'How much is delivery?', noModel, false],
  ['Where do you ship?', 'When do you ship?', noModel, false],
  ['How can I pay?', 'How can I pay by card from abroad?', noModel, false],
  ['How can I pay?', 'Which payment methods do you accept?', allAlike, true],
  ['Do you ship to Canada?', 'Do you ship to Mexico?', allAlike, false],
  ['Do you charge tax?', 'Do you charge tax within the EU?', allAlike, false],
  ['What is in plan 1?', 'What is in plan 2?', allAlike, false],
])('%s against %s', async (known, asked, embed, isRepeat) => {
  expect(await createQuestionSet([{ question: known }], embed).has({ question: asked })).toBe(isRepeat);
});

it.each([
  ['<p>We accept Visa, PayPal and cash at the till.</p>', true],
  ['<p>Yes, of course.</p>', false],
])('takes a loose rewording with the answer %s for a repeat: %s', async (answer, isRepeat) => {
  const known = createQuestionSet([{ question: 'How can I pay?', answer }], noModel);
  expect(await known.has({ question: 'Is there a choice when I settle up?', answer })).toBe(isRepeat);
});
