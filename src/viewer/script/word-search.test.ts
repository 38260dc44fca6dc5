import { expect, it } from 'vitest';
import { findWords, toIndex } from './word-search.ts';

const index = toIndex(
  [
    ['How do I pay?', 'By card. Refunds go back to it.'],
    ['How do I get a refund?', 'Send the item back.'],
    ['Où est le café ?', 'À Lyon.'],
    ['返品できますか', 'はい。'],
  ].map(([question = '', text = ''], id) => ({ id, question, text, url: '', tags: [] })),
);

it.each([
  ['refunds', [1, 0]],
  ['how card', [0, 1]],
  ['CAFE', [2]],
  ['返品したい', [3]],
  ['end (.*', []],
])('finds %s', (query, ids) => {
  expect(findWords(index, query).map(({ id }) => id)).toEqual(ids);
});
