import { expect, it } from 'vitest';
import { toPassages } from '../../reading/passages.ts';
import { suggestQuestions, surveyPassages } from './suggest.ts';

function suggestedFor(sentence: string): string[] {
  const html = `<p>${sentence}</p><p>Fill your basket, go to the checkout, and a courier does the rest.</p>`;
  const survey = surveyPassages('Notes', toPassages(html, 6000));
  return suggestQuestions(new Map([['card', survey]]), []).map(({ question }) => question);
}

it.each([
  ['We ship to Canada and Mexico.', 'Where do you ship to?'],
  ['We deliver across Wales.', 'Where do you ship to?'],
  ['Your tracking number comes by email.', 'How can I track my order?'],
  ['If a product is faulty, write to us.', 'What if my order is damaged or faulty?'],
])('a card that says %j is not asked %j', (sentence, question) => {
  expect(suggestedFor('The cat is grey.')).toContain(question);
  expect(suggestedFor(sentence)).not.toContain(question);
});
