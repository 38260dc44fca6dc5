import fc from 'fast-check';
import { expect, test } from 'vitest';
import { termSet } from '../text/term-sets.ts';
import { contentTerms } from '../text/words.ts';
import { highest } from './highest.ts';
import { createWordIndex, termsOf, type WordIndex } from './word-index.ts';

const words = fc.array(fc.constantFrom('ship', 'shipment', 'canada', 'refund', 'the', 'gift', '退款'), {
  maxLength: 12,
});
const doc = fc.record({ heading: words, body: words, kept: fc.boolean() });
type Doc = { heading: string[]; body: string[]; kept: boolean };

function indexOf(docs: Doc[]): WordIndex<Doc> {
  const index = createWordIndex<Doc>();
  for (const each of docs) index.add(each, each.heading, each.body);
  return index;
}

test('documents that were removed or are not allowed influence nothing', () => {
  fc.assert(
    fc.property(fc.array(doc, { maxLength: 300, size: 'max' }), words, (docs, query) => {
      const kept = docs.filter(({ kept }) => kept).slice(0, 20);
      const matches = (index: WordIndex<Doc>, allowed = (_: Doc) => true) =>
        kept.map(index.search(query.join(' '), true, allowed).matchOf);
      const expected = matches(indexOf(kept));
      const index = indexOf(docs);
      expect(matches(index, (each) => kept.includes(each))).toEqual(expected);
      for (const each of docs) if (!kept.includes(each)) index.remove(each);
      expect(matches(index)).toEqual(expected);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('any text gives shares between 0 and 1', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }), (text, more) => {
      const only = { heading: termsOf(text), body: termsOf(more), kept: true };
      for (const share of Object.values(
        indexOf([only])
          .search(text + more, true, () => true)
          .matchOf(only),
      )) {
        expect(share).toBeGreaterThanOrEqual(0);
        expect(share).toBeLessThan(1.001);
      }
    }),
    { seed: 1 },
  );
});

test('the highest scores are those that sorting gives', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -5, max: 20 }), { maxLength: 40 }), (scores) => {
      const sorted = scores.filter((score) => score > 0).sort((a, b) => b - a);
      expect(highest(scores.length, 5, (at) => scores[at]).map((at) => scores[at])).toEqual(
        sorted.slice(0, 5),
      );
    }),
    { seed: 1 },
  );
});

test.each([
  ['shipping ships shipped', 'ship'],
  ['price prices pricing', 'price'],
  ['policy policies', 'policy'],
  ['cancel cancelled cancelling', 'cancel'],
  ['address addresses', 'address'],
  ['box boxes', 'box'],
  ['use uses used using', 'use'],
  ['Größe GRÖSSE grosse', 'Größe'],
])('%s are one term', (forms, word) => {
  expect([...termSet(forms)]).toEqual(contentTerms(word));
});
