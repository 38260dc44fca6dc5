import { expect, test } from 'vitest';
import { answersAnew } from './better-answer.ts';

const BASIC = 'What does a basic service include?';
const FULL = 'what does a full service include';
const SERVICE = 'A basic service covers brakes and gears. It costs $40.';

test.each([
  [FULL, SERVICE.replace('40', '45'), false],
  [FULL, SERVICE.replace('gears', 'geras'), false],
  [FULL, `${SERVICE} Please book a service by phone.`, false],
  [FULL, `${SERVICE} A full service adds the wheels.`, true],
  [BASIC, SERVICE.replace('40', '45'), false],
  [BASIC, `<b>${SERVICE}</b>`, false],
  [BASIC, SERVICE.replace('brakes', 'tyres, brakes'), true],
])('asked "%s", "%s" is a new answer: %s', (asked, after, expected) => {
  expect(answersAnew({ asked, wordings: [BASIC], before: SERVICE, after })).toBe(expected);
});

test('an answer that is only a value is new with its value', () => {
  const asked = 'How much is shipping?';
  const edit = (after: string) =>
    answersAnew({ asked, wordings: [asked], before: 'Shipping costs $12.', after });
  expect([edit('Shipping costs $9.'), edit('Shipping costs 12 dollars.')]).toEqual([true, false]);
});
