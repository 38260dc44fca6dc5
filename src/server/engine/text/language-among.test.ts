import { expect, it } from 'vitest';
import type { Language } from '../../../contract/appearance.ts';
import { languageAmong } from './language-among.ts';

const OFFERED: Language[] = ['en', 'de', 'nl', 'pl', 'ru', 'uk', 'ja', 'zh', 'ar'];

it.each([
  ['Can I bring my dog?', 'en'],
  ['Kann ich meinen Hund mitbringen?', 'de'],
  ['Kan ik mijn hond meenemen?', 'nl'],
  ['Czy jest tu parking?', 'pl'],
  ['Чи можна з собакою, і що це коштує?', 'uk'],
  ['Wi-Fiはありますか', 'ja'],
  ['موقف', 'ar'],
  ['parking', undefined],
  ['oat milk in kitchen?', undefined],
  ['', undefined],
])('takes "%s" for %s', (question, language) => {
  expect(languageAmong(question, OFFERED)).toBe(language);
});
