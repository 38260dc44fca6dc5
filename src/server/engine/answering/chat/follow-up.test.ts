import { expect, test } from 'vitest';
import { NO_MODELS } from '../../models/models.ts';
import { readFollowUp } from './follow-up.ts';

const read = (question: string, message: string) => readFollowUp(message, { question }, NO_MODELS);

test.each([
  ['Do you offer gift wrapping?', 'How much?', 'How much does gift wrapping cost?'],
  ['Do you offer gift wrapping?', 'and is it free?', 'Is gift wrapping free?'],
  ['Do you have a sauna?', 'Is that free?', 'Is sauna free?'],
  ['Do you run yoga classes?', 'how often?', 'Run yoga classes: how often?'],
  ['Do you offer home delivery?', 'which days?', 'Home delivery: which days?'],
  ['Do you ship to Canada?', 'What about Mexico?', 'Do you ship to Mexico?'],
  ['Do you ship to New Zealand?', 'and to Peru?', 'Do you ship to Peru?'],
  ['Do you allow dogs?', 'what about cats', 'Do you allow cats?'],
  ['How much is a haircut?', 'and for children?', 'How much is a haircut for children?'],
  ['How much is a ticket for adults?', 'for children?', 'How much is a ticket for children?'],
  ['Are you open on Saturday?', 'And Sunday?', 'Are you open on Sunday?'],
  ['Haben Sie eine Sauna?', 'Was kostet das?', 'Was kostet Sauna?'],
  ['Liefern Sie nach Kanada?', 'Und nach Mexiko?', 'Liefern Sie nach Mexiko?'],
  ['Avez-vous un parking ?', 'Ça coûte combien ?', 'Parking coûte combien ?'],
  ['¿Tienen sauna?', '¿Y cuánto cuesta?', 'Sauna: cuánto cuesta?'],
  ['カナダへ発送できますか？', 'いくらですか？', 'カナダへ発送: いくらですか？'],
  ['可以寄到加拿大吗？', '要多久？', '寄到加拿大: 要多久？'],
])('after %s, %s asks %s', async (earlier, message, question) => {
  expect((await read(earlier, message))?.question).toBe(question);
});

test.each([
  'Capital of Peru?',
  'What are your prices?',
  'And your return policy?',
  'And how do I pay?',
  'Is it possible to pay by card?',
  'Are you open this Sunday?',
  'My parcel is late, where is it?',
  'Gibt es Parkplätze?',
])('%s follows nothing', async (message) => {
  expect(await read('Do you ship to Canada?', message)).toBeUndefined();
});
