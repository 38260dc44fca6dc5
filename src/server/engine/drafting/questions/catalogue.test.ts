import { expect, test } from 'vitest';
import { LANGUAGES } from '../../languages/language.ts';
import { NO_MODELS } from '../../models/models.ts';
import { guessKinds } from './business-kinds.ts';
import { commonQuestions } from './catalogue.ts';
import { BUSINESS_KINDS } from './topics.ts';

test.each(LANGUAGES)('every kind of business has questions of its own in %s, none twice', (language) => {
  const questions = commonQuestions(language).map(({ question }) => question);
  expect(new Set(questions).size).toBe(questions.length);
  for (const kind of BUSINESS_KINDS) {
    const own = commonQuestions(language, [kind]).filter(({ kinds }) => kinds !== BUSINESS_KINDS);
    expect(own.length).toBeGreaterThanOrEqual(8);
  }
});

test.each([
  ['Our bakery serves coffee and cakes, and a short lunch menu.', 'en', ['food']],
  ['In unserer Praxis nehmen wir uns Zeit für Patienten und ihre Behandlung.', 'de', ['clinics']],
  ['Hello there.', 'en', []],
] as const)('without a model, the words of "%s" tell its kind', async (text, language, kinds) => {
  expect(await guessKinds([text], language, NO_MODELS.embed)).toEqual(kinds);
});
