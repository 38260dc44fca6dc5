import { expect, it } from 'vitest';
import { splitSentences } from './sentences.ts';

it.each([
  [['It costs $4.50.', 'Really?', '"Yes!"', 'See shop.example.com.']],
  [['Ask Dr. Lee, e.g. on Monday.', 'We close at 5 p.m.', 'Call first.']],
  [['Wir öffnen am 3. Mai, z. B. für Gruppen.', 'Der Eintritt kostet ca. 5 Euro.']],
  [['هل تشحنون؟', 'نعم.']],
])('splits %j', (sentences) => {
  expect(splitSentences(sentences.join(' '))).toEqual(sentences);
});

it('splits at line breaks, and where sentences have no space between them', () => {
  expect(splitSentences('营业时间\n\n周一休息。可以预约吗？可以')).toEqual([
    '营业时间',
    '周一休息。',
    '可以预约吗？',
    '可以',
  ]);
});

it('finds nothing in white space', () => {
  expect(splitSentences(' \n ')).toEqual([]);
});
