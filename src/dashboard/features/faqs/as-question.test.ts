import { expect, test } from 'vitest';
import { asQuestion } from './as-question.ts';

test.each([
  ['en', 'do you sell gift cards', 'Do you sell gift cards?'],
  ['en', 'can i pay by card ??', 'Can I pay by card?'],
  ['en', 'iPhone repairs.', 'iPhone repairs?'],
  ['en', 'open at 9 a.m.', 'Open at 9 a.m.?'],
  ['en', 'do you deliver? Thanks!', 'Do you deliver? Thanks!'],
  ['en', 'where is order [number]', 'Where is order [number]?'],
  ['en', '駐車場はありますか', '駐車場はありますか？'],
  ['de', 'gibt es Gutscheine', 'Gibt es Gutscheine?'],
  ['es', 'venden tarjetas regalo?', '¿Venden tarjetas regalo?'],
  ['es', '¿abren hoy', '¿Abren hoy?'],
  ['fr', 'êtes-vous ouverts?', 'Êtes-vous ouverts ?'],
  ['tr', 'iade var mı', 'İade var mı?'],
  ['el', 'έχετε πάρκινγκ', 'Έχετε πάρκινγκ;'],
  ['ar', 'هل يوجد توصيل?', 'هل يوجد توصيل؟'],
  ['th', 'มีที่จอดรถไหม', 'มีที่จอดรถไหม'],
])('in %s, "%s" becomes "%s", and stays so', (language, typed, question) => {
  expect([asQuestion(typed, language), asQuestion(question, language)]).toEqual([question, question]);
});
