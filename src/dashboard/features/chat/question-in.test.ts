import { expect, test } from 'vitest';
import { questionIn } from './question-in.ts';

test.each([
  ['Hi,\nDo you sell vouchers? Call me on 07700 900123.\nTom', 'Do you sell vouchers?'],
  ['My bike broke. Is a 1.5 kg part covered?', 'Is a 1.5 kg part covered?'],
  ['你好。可以开发票吗？谢谢', '可以开发票吗？'],
  ['gift\nvouchers', 'gift vouchers'],
  ['a'.repeat(2000), 'a'.repeat(500)],
])('finds the question in message %#', (message, question) => {
  expect(questionIn(message)).toBe(question);
});
