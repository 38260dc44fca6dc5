import { expect, test } from 'vitest';
import { questionIn } from './question-in.ts';

test.each([
  ['Hi,\nDo you sell vouchers? Call me on 07700 900123.\nTom', 'Do you sell vouchers?'],
  ['My bike broke. Is a 1.5 kg part covered?', 'Is a 1.5 kg part covered?'],
  ['你好。可以开发票吗？谢谢', '可以开发票吗？'],
  ['Hello\nCan I change\nmy address?', 'Can I change my address?'],
  ['Where is order #48213, for tom@example.com?', 'Where is order [number], for [email]?'],
  ['Call me on 07700 900123', 'Call me on [number]'],
  ['gift\nvouchers', 'gift vouchers'],
  ['a'.repeat(2000), 'a'.repeat(500)],
])('finds the question in message %#', (message, question) => {
  expect(questionIn(message)).toBe(question);
});
