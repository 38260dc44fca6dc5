import { expect, test } from 'vitest';
import { readClaims } from './claims.ts';
import { judgeClaims } from './judge-claims.ts';

const CARD = `<p>Screen replacement costs £89 and a new battery costs £45. Repairs are not refundable.
  We are open from Monday to Friday. We are closed on Sunday. Wir nehmen keine Kreditkarten.</p>
  <table><tr><th>Case</th><th>Price</th></tr><tr><td>Leather</td><td>£30</td></tr><tr><td>Rubber</td><td>£12</td></tr></table>`;

const doubtedIn = async (answer: string) =>
  (await judgeClaims(readClaims(`<p>${answer}</p>`, [CARD]))).flatMap(({ doubted }) => doubted);

test.each([
  ['You pay £89 for a battery.', '£89'],
  ['A battery is £45, and a screen is £30.', '£30'],
  ['A case of rubber is £30.', '£30'],
  ['Repairs are refundable.', 'Repairs are refundable.'],
  ['Wir nehmen gern Kreditkarten.', 'Wir nehmen gern Kreditkarten.'],
])('without models, "%s" is doubted', async (answer, doubted) =>
  expect(await doubtedIn(answer)).toEqual([doubted]),
);

test.each([
  'You pay forty-five pounds for a battery, and £89 for a screen.',
  'A case of leather is £30.',
  "Repairs aren't refundable.",
  "We don't open on Sunday.",
  'Are repairs refundable?',
  'Thanks for asking!',
])('without models, "%s" is not doubted', async (answer) => expect(await doubtedIn(answer)).toEqual([]));

test('a copied sentence is no claim, so no model is asked about it', () => {
  expect(readClaims('<p>Repairs are not refundable.</p>', [CARD])).toEqual([]);
});
