import { expect, test } from 'vitest';
import { detectLanguage } from './detect-language.ts';

test.each([
  ['Dogs are welcome on the terrace.', 'en'],
  ['Der Versand kostet 4,90 € und dauert zwei Tage.', 'de'],
  ['Nous sommes ouverts du lundi au vendredi.', 'fr'],
  ['El envío es gratis para pedidos de más de 50 €.', 'es'],
  ['A entrega é grátis e você pode pagar em até três vezes.', 'pt'],
  ['Wij leveren binnen twee werkdagen in heel het land.', undefined],
  ['Toimitus kestää yleensä kaksi arkipäivää tilauksesta.', undefined],
  ['送料は全国一律500円です。', undefined],
  ['12 34', undefined],
])('%s is %s', (text, language) => {
  expect(detectLanguage(text)).toBe(language);
});
