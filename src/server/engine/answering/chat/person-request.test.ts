import { expect, test } from 'vitest';
import { asksForPerson } from './person-request.ts';

test.each([
  'I want to talk to a human',
  'Can I speak with a real person, please?',
  'AGENT!!',
  'Ich möchte mit einem Mitarbeiter sprechen',
  "Je voudrais parler à quelqu'un",
  'Quiero hablar con una persona',
  'Quero falar com um atendente',
  'オペレーターと話したいです',
  '转人工客服',
  'أريد التحدث مع موظف',
])('%s asks for a person', (message) => {
  expect(asksForPerson(message)).toBe(true);
});

test.each([
  'Can someone else collect my order?',
  'Is the price per person?',
  'Can I talk to you?',
  '人工草坪',
  '',
])('"%s" does not', (message) => {
  expect(asksForPerson(message)).toBe(false);
});
