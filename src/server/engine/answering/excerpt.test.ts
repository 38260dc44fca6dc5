import { expect, test } from 'vitest';
import { findCandidates } from '../ranking/candidates.ts';
import { faqEntry } from '../ranking/entry.ts';
import { splitCards } from '../ranking/parts.ts';
import { rank } from '../ranking/rank.ts';
import { createSiteIndex } from '../ranking/site-index.ts';
import { htmlToText } from '../reading/plain-text.ts';
import { judge } from './judge.ts';
import { readQuestion } from './question.ts';

const FILLER = `<p>${'Our family opened the shop long ago, and little has changed since. '.repeat(8).trim()}</p>`;
const row = (tag: string, ...cells: string[]) =>
  `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
const table = (names: string[]) =>
  `<table>${row('th', 'Ticket', 'Day', 'Season')}${names.map((name, at) => row('td', name, `£${at + 1}`, `£${at + 1}0`)).join('')}</table>`;

async function replyTo(text: string, question: string, answer: string) {
  const index = createSiteIndex();
  index.add('faq', faqEntry({ id: 1, question, answer, alternates: [], tags: [], stale: false }), new Map());
  const query = { text, typing: false, vector: undefined, sameMeaning: 1 };
  return (
    await judge(
      readQuestion(text),
      rank(
        findCandidates(index, query, () => true),
        query,
      ),
    )
  ).matches[0].excerpt;
}

test('a short answer is given whole, with its pictures', async () => {
  const answer = '<p>Yes.</p><p>We repair kettles.</p><img src="/a.png">';
  expect(await replyTo('repair kettles', 'Do you do repairs?', answer)).toBe(answer);
});

test('of an article comes the part that answers, or its opening for its own title', async () => {
  const steps = '<p>To descale:</p><ol><li>Add vinegar.</li><li>Boil.</li></ol>';
  const article = `<p>Kettles need little care.</p><h2>History</h2>${FILLER.repeat(16)}<h2>Limescale</h2>${steps}<h2>Us</h2>${FILLER}`;
  expect(await replyTo('can I use vinegar in my kettle', 'Kettle care', article)).toBe(steps);
  expect(await replyTo('kettle care', 'Kettle care', article)).toBe('<p>Kettles need little care.</p>');
});

test("a table's row comes with its headings, and the whole table where no row is named", async () => {
  const prices = table(['Adults', 'Children', 'Students', 'Family of four']);
  expect(htmlToText(await replyTo('tickets for children', 'What do tickets cost?', prices))).toBe(
    'Ticket Day Season\nChildren £2 £20',
  );
  expect(await replyTo('season tickets', 'What do tickets cost?', prices)).toBe(prices);
});

test('every piece of a long table keeps the headings', () => {
  const [parts] = splitCards([table(Array.from({ length: 90 }, (_, at) => `Visitor of kind ${at}`))]);
  expect(parts.length).toBeGreaterThan(2);
  for (const { text } of parts) expect(text).toMatch(/^Ticket Day Season\nVisitor/);
});

test.each([
  ['It is not safe for coeliacs.', true],
  ['Only on Fridays.', true],
  ['Allerdings wird in derselben Küche Weizen verarbeitet.', true],
  ['Coffee is ground for every cup.', false],
])('“%s” goes with the paragraph before it: %s', (next, goes) => {
  const [parts] = splitCards([`${FILLER}<p>The loaf is made of buckwheat.</p><p>${next}</p>`]);
  expect(parts.find(({ text }) => text.includes('buckwheat')).caveat).toBe(
    goes ? `<p>${next}</p>` : undefined,
  );
});
