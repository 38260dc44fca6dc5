import { expect, test } from 'vitest';
import { findClashes, readClaims } from './clashes.ts';

function disputed(...faqs: string[]) {
  const published = faqs.map((faq) => faq.split(' | ')).map(([question, answer]) => ({ question, answer }));
  const claims = readClaims(published);
  return findClashes(published.map((faq, at) => ({ ...faq, claims: claims[at] }))).flatMap((clash) =>
    clash.disputed.flat(),
  );
}

test.each([
  ['How much is delivery? | It is $5.', 'What does delivery cost? | $7, anywhere.', ['$5', '$7']],
  ['How much does shipping cost? | $5.', 'What is the price of delivery? | It is $7.', ['$5', '$7']],
  ['Can I bring a dog? | Yes, we love them.', 'May we bring dogs? | No.', ['Yes', 'No']],
  [
    'What if it is too small? | Items can be returned within 30 days.',
    'Can I change my mind? | Of course. You can return items within 14 days.',
    ['30 days', '14 days'],
  ],
  ['Was kostet der Versand? | 4,90 €.', 'Wie viel kostet Versand? | 5,90 €.', ['4,90 €', '5,90 €']],
])('%s contradicts %s', (one, other, texts) => expect(disputed(one, other)).toEqual(texts));

test.each([
  ['How much is delivery? | It is $5.', 'What does delivery cost? | Five dollars, and it takes 3 days.'],
  ['How much is delivery? | It is $5.', 'How much is express delivery? | It is $12.'],
  ['Do you ship to Canada? | Tracked parcels cost $9.', 'Do you ship to Mexico? | Tracked parcels cost $12.'],
  ['Can I cancel before it ships? | Yes.', 'Can I cancel after it ships? | No.'],
  ['Can I enter with a ticket? | Yes.', 'Can I enter without a ticket? | No.'],
  ['How much is Plan A? | $5.', 'How much is Plan B? | $9.'],
  ['What is a room for 2? | $80.', 'What is a room for 4? | $120.'],
  ['How long is a lesson? | 60 minutes.', 'How many lessons will I need? | About 40 hours.'],
  ['When do you open? | At 9 am.', 'When do you close? | At 5 pm.'],
  ['Can I bring a dog? | Yes.', 'May we bring dogs? | No problem at all.'],
  ['Is delivery tracked? | Yes.', 'Is there a fee for tracked delivery? | No.'],
])('%s does not contradict %s', (one, other) => expect(disputed(one, other)).toEqual([]));
