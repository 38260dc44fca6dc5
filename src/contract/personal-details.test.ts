import { expect, test } from 'vitest';
import { maskPersonalDetails } from './personal-details.ts';

test.each([
  ['Write to first.last+shop@mail.example.co.uk.', 'Write to [email].'],
  ['Mail an jürgen@example.de bitte', 'Mail an [email] bitte'],
  ['我的邮箱是li@example.com请回复', '我的邮箱是[email]请回复'],
  ['Call +1 (555) 010-0199 today', 'Call [number] today'],
  ['My card 4111 1111 1111 1111 failed', 'My card [number] failed'],
  ['IBAN DE89 3704 0044 0532 0130 00?', 'IBAN [number]?'],
  ['Where is order #1042?', 'Where is order [number]?'],
  ['Track 1Z999AA10123456784 and AB-48213', 'Track [number] and [number]'],
  ['رقمي ٠٥٠١٢٣٤٥٦٧', 'رقمي [number]'],
  ['Is https://shop.example/reset?token=abc broken?', 'Is [link] broken?'],
])('%s', (typed, masked) => {
  expect(maskPersonalDetails(typed)).toBe(masked);
});

test.each([
  'Is size 10.5 in stock for $1,299?',
  'Open 24/7 in 2026?',
  'Does it fit an iPhone 15 or RTX 4090?',
  'Is @shop your account?',
])('leaves alone: %s', (typed) => {
  expect(maskPersonalDetails(typed)).toBe(typed);
});
