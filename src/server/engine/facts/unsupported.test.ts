import { describe, expect, test } from 'vitest';
import { findUnsupported } from './unsupported.ts';

const check = (answer: string, card: string) => findUnsupported(`<p>${answer}</p>`, [`<p>${card}</p>`]);

describe('spelling does not matter', () => {
  test.each([
    [
      '$1,200.00',
      '$1200',
      '1200 dollars',
      'USD 1,200',
      'US$1200',
      '$1.2k',
      'twelve hundred dollars',
      '$1,200 USD',
    ],
    ['1.200,50 €', '€1,200.50', '1 200,50 euros', 'EUR 1200.5', '1\u202f200,50\u00a0€'],
    ['19,– €', '19 Euro', '19,00 EUR', 'neunzehn Euro', '19€'],
    ["CHF 1'200", '1200 Franken'],
    ['₹1,20,000', 'Rs. 120000', 'INR 120,000'],
    ['$0.50', '50 cents', '50¢', 'fifty cents', '$.50'],
    ['£20', '20 pounds', 'GBP 20'],
    ['$2 million', '$2,000,000', '$2M', 'two million dollars'],
    ['3万円', '30,000円', '¥30000', '三万円'],
    [
      '30 days',
      'thirty days',
      'a 30-day',
      'thirty (30) days',
      '30 calendar days',
      '<b>30</b>&nbsp;days',
      '30 DAYS',
    ],
    [
      '30 Tage',
      'dreißig Tagen',
      '30-tägige',
      'trente jours',
      'treinta días',
      '30天',
      '三十天',
      '３０日間',
      '٣٠ days',
    ],
    [
      '21 days',
      'twenty-one days',
      'einundzwanzig Tage',
      'vingt et un jours',
      'veintiún días',
      'ventuno giorni',
    ],
    ['90 days', 'quatre-vingt-dix jours', 'noventa dias', 'negentig dagen'],
    [
      '120 days',
      'one hundred and twenty days',
      'hundertzwanzig Tage',
      'cent vingt jours',
      'ciento veinte días',
    ],
    ['14 days', 'two weeks', 'a fortnight'],
    ['12 months', 'one year', 'within a year', 'un an', 'einem Jahr'],
    ['48 hours', '48h', '48 hrs', '2 days'],
    ['30 minutes', 'half an hour', '30 min', '½ hour', 'eine halbe Stunde'],
    ['1.5 hours', '1,5 Stunden', 'one and a half hours', '1 1/2 hours', '90 minutes'],
    ['5 business days', 'five working days', '5 Werktagen', '5 jours ouvrés', '5 días hábiles', '5个工作日'],
    ['2 to 4 days', '2–4 days', 'between two and four days', '2 bis 4 Tage', '2 days to 4 days'],
    ['$5 to $10', '$5–10', '5-10 dollars'],
    ['15%', '15 %', 'fifteen percent', '15 per cent', '15 Prozent', 'quinze pour cent', '15.0%'],
    ['99.999%', '99,999 %'],
    ['1.5 kg', '1500 g', '1,5 Kilo'],
    ['500 GB', '500GB', '500 gigabytes'],
    ['$10 per month', '$10/mo', '$10 a month', '$10 monthly', '$10'],
    ['March 5, 2026', '5 March 2026', '2026-03-05', 'Mar. 5th 2026', 'the fifth of March, 2026', '3/5/2026'],
    [
      '5. März 2026',
      '05.03.2026',
      '5 mars 2026',
      '5 de marzo de 2026',
      '2026年3月5日',
      '5.3.26',
      '5 marca 2026',
    ],
    ['December 24–26', '24 to 26 December', '24.–26. Dezember', 'Dec 24 to Dec 26'],
    [
      '5 pm',
      '5:00 PM',
      '17:00',
      '5p.m.',
      '17 Uhr',
      '17.00 Uhr',
      '17h',
      '17h00',
      '午後5時',
      'five in the afternoon',
    ],
    ['9 am to 5 pm', '9–5pm', '09:00-17:00', '9 bis 17 Uhr', 'de 9h à 17h', 'between 9 and 5 pm'],
    ['noon', '12 pm', '12:00'],
    ['Monday to Friday', 'Mon–Fri', 'Mo.-Fr.', 'montags bis freitags', 'lundi au vendredi'],
    ['+1 (415) 555-0142', '415-555-0142', '415.555.0142', '4155550142', '<a href="tel:+14155550142">us</a>'],
    ['+49 30 1234567', '030 1234567', '030/123 45 67', '+49 (0)30 1234567', '0049 30 1234567'],
    ['01 23 45 67 89', '+33 1 23 45 67 89', '01.23.45.67.89'],
    ['Help@Shop.example', 'help@shop.example', '<a href="mailto:help@shop.example?subject=Hi">us</a>'],
    [
      'https://www.shop.example/a/',
      'shop.example/a',
      '<a href="http://shop.example/a?utm_source=x">here</a>',
    ],
    ['5 users', 'five users', '5 seats'],
  ])('%s', (...spellings) => {
    for (const answer of spellings) {
      for (const card of spellings) {
        expect(check(`It is ${answer}.`, `We say ${card}, always.`), `${answer} by ${card}`).toEqual([]);
      }
      if (!/five users/.test(answer)) expect(check(`It is ${answer}.`, 'Nothing.'), answer).not.toEqual([]);
    }
  });
});

test.each([
  ['30%', '30 days'],
  ['$30', '30 days'],
  ['30 months', '30 days'],
  ['one month', '30 days'],
  ['3 days', '30 days'],
  ['30 days', '130 days'],
  ['5 days', '2.5 days'],
  ['5 business days', '5 days'],
  ['2 to 5 days', '2 to 4 days'],
  ['€30', '$30'],
  ['CAD 30', 'USD 30'],
  ['$1,200', '$1.20'],
  ['1.200 €', '1,20 €'],
  ['$200', '$1,200'],
  ['$2', '$2 million'],
  ['500 MB', '500 GB'],
  ['March 6, 2026', 'March 5, 2026'],
  ['March 5, 2027', 'March 5'],
  ['May 3, 2026', '05.03.2026'],
  ['5 am', '5 pm'],
  ['9 pm', '9 to 5 pm'],
  ['5:30 pm', '5 pm'],
  ['Saturday', 'Monday to Friday'],
  ['415-555-0143', '415-555-0142'],
  ['212-555-0142', '415-555-0142'],
  ['+44 30 1234567', '+49 30 1234567'],
  ['sales@shop.example', 'help@shop.example'],
  ['shop.example/returns', 'shop.example/prices'],
  ['14天', '30天'],
  ['-18 °C', '18 °C'],
  ['SAVE30', 'SAVE20'],
])('%s is not supported by %s', (fact, card) => {
  expect(check(`It is ${fact}, yes.`, `It is ${card}.`)).toEqual([fact]);
});

test.each([
  ['$10 per year', '$10 per month', '$10'],
  ['9 am PST', '9 am Eastern', '9 am'],
  ['30 users', '30 days', '30'],
  ['10 users', '5 users and 10 projects', '10'],
  ['three users', 'five users', 'three'],
  ['within a week', 'within 30 days', 'a week'],
  ['<a href="https://evil.example">shop.example</a>', 'shop.example', 'https://evil.example'],
])('%s is not supported by %s', (answer, card, flagged) => {
  expect(check(answer, card)).toEqual([flagged]);
});

test.each([
  ['5 days', '5 business days'],
  ['March 5', 'March 5, 2026'],
  ['in March 2026', '2026-03-05'],
  ['since 2019', 'May 1, 2019'],
  ['on Wednesday', 'Mon-Fri'],
  ['Monday to Friday', 'on weekdays'],
  ['555-0142', '(415) 555-0142'],
  ['shop.example', 'https://shop.example/prices'],
  ['24 hours a day, 7 days a week', '24/7'],
  ['2 times', 'twice'],
  ['$25', '25, 50 or 100 dollars'],
  ['30 cm', '30 x 40 cm'],
  ['9 am to 5 pm', 'Open 9-5'],
  ['7 days a week', 'Open daily'],
  ['18 years', '18 or older'],
  ['256-bit AES', 'AES-256'],
  ['$20', 'Plan 2 $20'],
  ['Call 555-0142 24 hours a day', '555-0142, open 24 hours'],
  ['on the 1st', 'on the first'],
  ['Call 555-0142. 30 days.', 'Within 30 days, call 555-0142'],
])('%s follows from %s', (answer, card) => {
  expect(check(answer, card)).toEqual([]);
});

test.each([
  'One of our team will help, and no one else sees it.',
  'There are two ways to pay. First, wait a second. Have a nice day!',
  'Step 1: sign in. Step 2: pay.',
  '1. Sign in<br>2. Pay',
  'You may march in. It is due once we ship, e.g. with Node.js or 2FA for B2B.',
  'Siehe unten, so ist es ein Vorteil. Do sit in the sun.',
  'It is in stock.We ship soon.',
  '我们一起处理，十分感谢。',
])('finds no fact in: %s', (answer) => {
  expect(check(answer, 'Nothing.')).toEqual([]);
});

test('a fact from elsewhere in the card does not excuse a copied sentence', () => {
  const card =
    'We delete your data from our servers after 30 days. We delete your data from backups after 60 days.';
  expect(check('We delete your data from our servers after 60 days.', card)).toEqual(['60 days']);
  expect(
    check('We delete your data from our servers after thirty days, and all of it after 60 days.', card),
  ).toEqual([]);
});

test('a table names its units in the header', () => {
  const table =
    '<table><tr><th>Plan</th><th>Price (EUR)</th><th>Trial days</th></tr>' +
    '<tr><td><p>Pro</p></td><td><p>12</p></td><td><p>300</p></td></tr></table>';
  expect(findUnsupported('Pro is 12 € after 300 days.', [table])).toEqual([]);
  expect(findUnsupported('Pro is 300 € after 12 days.', [table])).toEqual(['300 €', '12 days']);
});

test('any of the sources may back a fact, and markup backs none', () => {
  const cards = ['<p style="width:50%">Costs $5.</p>', '<p>Takes 3 days.</p>'];
  expect(findUnsupported('<p>$5, 3 days, 50% and 50%</p>', cards)).toEqual(['50%']);
});
