import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitAtMatches } from './highlight.ts';
import { matchingLine } from './matching-line.ts';

it.each([
  ['Do you ship to Canada?', 'SHIP can', 'Do you [ship] to [Can]ada?'],
  ['Wie läuft die Rückgabe?', 'ruckgabe', 'Wie läuft die [Rückgabe]?'],
  ['Versandkosten', 'kosten', 'Versand[kosten]'],
  ['Is a tablet an item?', 'a tablet', 'Is [a] [tablet] an item?'],
  ['如何申请退款？', '退款多久', '如何申请[退款]？'],
  ['パスとバス', 'バス', 'パスと[バス]'],
  ['ما تكلفة الشحن؟', 'شحن', 'ما تكلفة ال[شحن]؟'],
  ['İstanbul or 😀 Izmir', 'izmir', 'İstanbul or 😀 [Izmir]'],
  ['Is C++ (or .*) fine?', '(.* [', 'Is C++ (or .*) fine?'],
])('marks %s for the query %s', (text, query, marked) => {
  expect(
    splitAtMatches(text, query)
      .map((piece, index) => (index % 2 ? `[${piece}]` : piece))
      .join(''),
  ).toBe(marked);
});

it('never changes the text', () => {
  const text = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(
      text,
      text,
      (start, query) => splitAtMatches(start + query, query).join('') === start + query,
    ),
    { seed: 1 },
  );
});

it.each([
  ['how do you pay by voucher', 'Gift vouchers are welcome.'],
  [
    'american express',
    '…cards, among them Visa and American Express, at the counter and on the terrace, where we bring…',
  ],
  ['pay', undefined],
  ['bitcoin', undefined],
])('the line of an answer that shows %j', (query, line) => {
  const blocks = [
    'You can pay with cash or with any of the usual cards, among them Visa and American Express, at the counter and on the terrace, where we bring the machine to you.',
    'Gift vouchers are welcome.',
  ];
  expect(matchingLine('How can I pay?', blocks, query)).toBe(line);
});
