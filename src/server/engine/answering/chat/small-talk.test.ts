import { expect, test } from 'vitest';
import { readSmallTalk, withoutSmallTalk } from './small-talk.ts';

test.each([
  ['en', 'Hey there!', 'OK, thanks a lot :)', 'Thanks, bye'],
  ['de', 'Guten Morgen', 'Vielen Dank für die Hilfe!', 'Tschüss'],
  ['fr', 'Bonjour, ça va ?', 'Merci beaucoup', 'a bientot'],
  ['es', '¡Buenos días!', 'Muchas gracias', 'Adiós'],
  ['pt', 'Olá, tudo bem?', 'Muito obrigada', 'Tchau'],
  ['ja', 'こんにちは！', 'ありがとうございました', 'さようなら'],
  ['zh', '您好，在吗？', '好的，谢谢你', '再见'],
  ['ar', 'مرحبًا', 'شكراً جزيلاً', 'مع السلامة'],
])('a greeting, thanks and a goodbye in %s', (language, ...messages) => {
  expect(messages.map((message) => readSmallTalk(message, 'en'))).toEqual(
    ['greeting', 'thanks', 'goodbye'].map((kind) => ({ kind, language })),
  );
});

test.each(['Hi, do you ship?', 'history', 'there', '???', '你们好吃吗'])('%s is no small talk', (message) => {
  expect(readSmallTalk(message, 'en')).toBeUndefined();
});

test.each([
  ['Hi! Is v2.5 out, or not? Thanks.', 'Is v2.5 out, or not?'],
  ['您好，可以开发票吗？', '可以开发票吗？'],
  ['Hello Kitty mugs?', 'Hello Kitty mugs?'],
  ['Hi, thanks!', 'Hi, thanks!'],
])('the question in %s', (message, question) => {
  expect(withoutSmallTalk(message)).toBe(question);
});
