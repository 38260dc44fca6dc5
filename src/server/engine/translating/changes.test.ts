import { expect, test } from 'vitest';
import { findChanges } from './changes.ts';

const changes = (before: string, after: string, language = 'en') =>
  findChanges(`<p>${before}</p>`, `<p>${after}</p>`, language);

test.each([
  ['Delivery costs $5.', 'Delivery costs $7.'],
  ['Delivery costs $5.', 'Delivery costs €5.'],
  ['The plan is $9 a month.', 'The plan is $9 a year.'],
  ['The plan is $9 per month.', 'The plan is $9.'],
  ['We insure up to 2 million.', 'We insure up to 2 billion.'],
  ['You may bring two guests.', 'You may bring three guests.'],
  ['Sign up by 15 March.', 'Sign up by 15 May.'],
  ['We close at 5 pm.', 'We close at 5 am.'],
  ['We are closed on Mondays.', 'We are closed on Sundays.'],
  ['Call 020 7946 0958.', 'Call 020 7946 0959.'],
  ['See <a href="https://example.com/a">the form</a>.', 'See <a href="https://example.com/b">the form</a>.'],
  ['See <a href="#faq-10000001">returns</a>.', 'See <a href="#faq-10000002">returns</a>.'],
  ['Our prices: <img src="/uploads/a.png">', 'Our prices: <img src="/uploads/b.png">'],
  ['Adults</p><p>$8</p><p>Children</p><p>$4', 'Adults</p><p>$4</p><p>Children</p><p>$8'],
  ['Dogs are allowed on the terrace.', 'Dogs are not allowed on the terrace.'],
  ["We can't refund gift cards.", 'We can refund gift cards.'],
  ['The pool is now heated.', 'The pool is not heated.'],
  ['Yes.', 'No.'],
  ['Dogs are not allowed. Cats are allowed.', 'Dogs are allowed. Cats are not allowed.'],
  ['Parking is free. The garage is locked at night.', 'Parking is free.'],
  ['Parking is free.', 'Parking is free. Ask us for a permit.'],
  ['We ship to Canada by courier.', 'We ship to Mexico by courier.'],
  ['Pay at the desk before your treatment.', 'Pay at the desk after your treatment.'],
  ['The sauna is open in winter.', 'The sauna is closed in winter.'],
  ['Breakfast is included in the room rate.', 'Dinner is included in the room rate.'],
  ['Returns are free.', 'Returns are free within 14 days.'],
])('a changed meaning: %s → %s', (before, after) => {
  expect(changes(before, after)).not.toEqual([]);
});

test.each([
  ['You will recieve it in 5 days.', 'You will receive it in 5 days.'],
  ['It takes 5 dyas.', 'It takes 5 days.'],
  ['We are closed on Mondya.', 'We are closed on Monday.'],
  ['Delivry costs $5 in teh city.', 'Delivery costs $5 in the city.'],
  ['Yse.', 'Yes.'],
  ['We ship to Cnaada.', 'We ship to Canada.'],
  ['We dont ship on on holidays.', "We don't ship on holidays."],
  ['Parking is free ask at the desk.', 'Parking is free. Ask at the desk.'],
  ['Delivery costs $5.', 'Delivery costs <strong>$5.00</strong>!'],
  ['We close at 5 pm.', 'We close at 17:00.'],
  ['Shipping costs $5 for small parcels.', 'Delivery costs just $5 for small parcels.'],
  ['We deliver within 3 days.', 'We usually deliver within 3 days.'],
])('the same meaning: %s → %s', (before, after) => {
  expect(changes(before, after)).toEqual([]);
});

test('it names what changed', () => {
  expect(changes('It costs $5. It takes 3 days.', 'It costs $7. It takes 3 days.')).toEqual(['$5']);
});

test('in other languages too, and where negations are unknown any new word counts', () => {
  expect(changes('Der Versnad kostet 4,90 €.', 'Der Versand kostet 4,90 €.', 'de')).toEqual([]);
  expect(changes('Hunde sind erlaubt.', 'Hunde sind nicht erlaubt.', 'de')).not.toEqual([]);
  expect(changes('送料は500円です。', '送料は700円です。', 'ja')).not.toEqual([]);
  expect(changes('Hundar är välkomna här.', 'Hundar är inte välkomna här.', 'sv')).not.toEqual([]);
});
