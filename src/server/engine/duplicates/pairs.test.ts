import { expect, test } from 'vitest';
import { DIFFERENT, SAME_WORDS } from '../../../../test/support/question-pairs.ts';
import { findContradictions } from './contradictions.ts';
import { toGroups } from './groups.ts';
import { findPairs } from './pairs.ts';

const listed = (questions: string[], answer = '') =>
  questions.map((question) => ({ question, tags: [], answer }));
const isProposed = (questions: string[], answer?: string, ownName?: string) =>
  findPairs(listed(questions, answer), undefined, ownName).some(({ sure }) => sure);

test.each(SAME_WORDS)('by words alone, "%s" is "%s"', (...pair) => expect(isProposed(pair)).toBe(true));
test.each(DIFFERENT)('by words alone, "%s" is not "%s"', (...pair) => expect(isProposed(pair)).toBe(false));

test('the same long answer settles a close call, but no difference in place', () => {
  const answer = '<p>Unused goods can go back within a month, using the prepaid label in the box.</p>';
  const close = ['What is your return policy?', 'Can I return an item?'];
  expect([isProposed(close, '<p>Yes.</p>'), isProposed(close, answer)]).toEqual([false, true]);
  expect(isProposed(['Can I return it from Canada?', 'Can I return it from Mexico?'], answer)).toBe(false);
});

test('EU is a place, though it is a small word in Portuguese', () => {
  expect(isProposed(['Do you charge sales tax?', 'Do you charge sales tax in the EU?'])).toBe(false);
});

test("the business's own name makes no other question", () => {
  const pair = ['How do I delete my Fernhill account?', 'How do I delete my account?'];
  expect([isProposed(pair), isProposed(pair, '', 'Fernhill Help')]).toEqual([false, true]);
});

test('a question that resembles two different ones joins only the likest', () => {
  const questions = ['Can I pause it?', 'Can I adjust it?', 'Can I upgrade it?'];
  const pairs = [0, 2].map((one) => ({ one, other: 1, likeness: 0.9, sure: true }));
  expect(toGroups(questions, pairs)).toEqual([[0, 1]]);
});

test('a yes contradicts a no', () => {
  expect(findContradictions(['<p>Yes, we do.</p>', '<p>No.</p>'])).toEqual([['Yes'], ['No']]);
  expect(findContradictions(['<p>Yes, we do.</p>', '<p>No problem at all.</p>'])).toEqual([[], []]);
});
