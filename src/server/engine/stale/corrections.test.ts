import { expect, test } from 'vitest';
import { findCorrected, findStated } from './corrections.ts';

const CARD = `<p>Address: 14 Orchard Lane, Bristol BS7 8QT</p><p>Phone: <a href="tel:01174960321">0117 496 0321</a></p>
<p>Email: hello@paws.example</p><ul><li>Monday to Friday: 9:00–17:00</li><li>Saturday: 10:00–14:00</li></ul>`;

test.each([
  ['0117 496 0321<', '0117 496 0999<', 'Ring +44 117 496 0321.', 'Ring 0117 496 0999.'],
  ['0117 496 0321<', '0117 496 0999<', '<a href="tel:01174960321">Call us</a>', 'Call us'],
  ['hello@', 'team@', 'Write to Hello@paws.example.', 'Write to jobs@paws.example.'],
  ['14 Orchard', '41 Orchard', '<p>14 Orchard Lane<br>Bristol</p>', 'We are in Bristol BS7 8QT.'],
  ['17:00', '18:00', 'We open Mon–Fri, 9am to 5pm.', 'On Saturday we open 10:00–14:00.'],
])('after "%s" became "%s", "%s" is behind and "%s" is not', (old, now, behind, current) => {
  const corrected = findCorrected(CARD, CARD.replace(old, now));
  expect([behind, current].map((html) => findStated(html, corrected).map((how) => how !== 'no'))).toEqual([
    [true],
    [false],
  ]);
});

test('a detail that is spelled anew, or only dropped, is not corrected', () => {
  expect(findCorrected(CARD, CARD.replace('0117 496 0321', '(0117) 4960321'))).toEqual([]);
  expect(findCorrected(CARD, CARD.replace('Email: hello@paws.example', ''))).toEqual([]);
});
