import { expect, test } from 'vitest';
import { splitQuestions } from './questions.ts';

test.each([
  ['Do you deliver? Can I pay by card?', ['Do you deliver?', 'Can I pay by card?']],
  ['open saturday?parking?', ['open saturday?', 'parking?']],
  ['Do you deliver and how much is it?', ['Do you deliver?', 'how much is it?']],
  ['where are you located, do you have parking', ['where are you located?', 'do you have parking']],
  ['where are you and how much is the deposit', ['where are you?', 'how much is the deposit']],
  ['I am vegan. What can I eat? Also, is there wifi?', ['I am vegan. What can I eat?', 'is there wifi?']],
  ['Wann haben Sie geöffnet und wo kann ich parken?', ['Wann haben Sie geöffnet?', 'wo kann ich parken?']],
  ['Livrez-vous le samedi et quel est le prix ?', ['Livrez-vous le samedi?', 'quel est le prix ?']],
  ['配送できますか？駐車場はありますか？', ['配送できますか？', '駐車場はありますか？']],
])('%s holds two questions', (message, questions) => {
  expect(splitQuestions(message)).toEqual(questions);
});

test.each([
  'Do you take cash and cards?',
  'When and where is the class?',
  'When I order today, is it there by Friday?',
  'My order is late and is not in the tracker. What now?',
  'How are you? Do you deliver?',
  'Is https://shop.example/?page=2 yours?',
  '?!?!',
])('%s holds one', (message) => {
  expect(splitQuestions(message)).toEqual([message]);
});
