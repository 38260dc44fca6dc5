import { expect, it } from 'vitest';
import { fold } from '../../text/words.ts';
import { CATALOGUE, commonQuestionFor } from './catalogue.ts';

const questionFor = (sentence) => commonQuestionFor(fold(sentence))?.question;

it('knows each of its own examples', () => {
  expect(CATALOGUE.map(({ example }) => questionFor(example))).toEqual(
    CATALOGUE.map(({ question }) => question),
  );
});

it.each([
  'In order to sleep well, take it easy for a few days.',
  'These books were loved by the clubs using our website.',
  'Accounts close 30 days after a trial has expired.',
  'We calculate any tax due and send you invoices.',
  'Our dog sleeps in the office.',
  'Questions? Contact us at privacy@example.com.',
])('takes %j for no answer', (sentence) => {
  expect(questionFor(sentence)).toBeUndefined();
});
