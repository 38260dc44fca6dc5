import { describe, expect, test } from 'vitest';
import { DIFFERENT, SAME_WORDS } from '../../../../test/support/question-pairs.ts';
import { toGroups } from './groups.ts';
import { findNeighbours, sketchQuestions } from './neighbours.ts';
import { findPairs } from './pairs.ts';

const listed = (questions: string[], answer = '') =>
  questions.map((question) => ({ question, tags: [], answer }));
const verdictOn = async (questions: string[], answer?: string, ownName?: string) =>
  (await findPairs(listed(questions, answer), ownName))[0]?.verdict;

test.each(SAME_WORDS)('by words alone, "%s" is "%s"', async (...pair) =>
  expect(await verdictOn(pair)).toBe('same'),
);
test.each(DIFFERENT)('by words alone, "%s" is not "%s"', async (...pair) =>
  expect(await verdictOn(pair)).not.toBe('same'),
);

test('however near their vectors, one word more or one word replaced leaves two questions apart', async () => {
  const vector = Float32Array.of(1);
  const judge = async (...questions: string[]) =>
    (await findPairs(listed(questions).map((faq) => ({ ...faq, vector }))))[0]?.verdict;
  expect(
    await judge('Can I return a jacket bought online?', 'Can I return a reduced jacket bought online?'),
  ).toBe('narrower');
  expect(await judge('How do I print my invoice?', 'How do I save my invoice?')).toBe('unsure');
  expect(await judge('How do I wash wool jumpers?', 'Is wool safe in a hot wash?')).toBe('unsure');
  expect(await judge('Do you have a mobile app?', 'Is there an app for my phone?')).toBe('same');
});

test('the same long answer settles a close call, but no difference in place', async () => {
  const answer = '<p>Unused goods can go back within a month, using the prepaid label in the box.</p>';
  const close = ['What is your return policy?', 'Can I return an item?'];
  expect([await verdictOn(close, '<p>Yes.</p>'), await verdictOn(close, answer)]).toEqual([
    'narrower',
    'same',
  ]);
  expect(
    await verdictOn(['Can I return it from Canada?', 'Can I return it from Mexico?'], answer),
  ).toBeUndefined();
});

test('EU is a place, though it is a small word in Portuguese', async () => {
  expect(await verdictOn(['Do you charge sales tax?', 'Do you charge sales tax in the EU?'])).toBeUndefined();
});

test("the business's own name makes no other question", async () => {
  const pair = ['How do I delete my Fernhill account?', 'How do I delete my account?'];
  expect([await verdictOn(pair), await verdictOn(pair, '', 'Fernhill Help')]).toEqual([undefined, 'same']);
});

describe('a long list in which every word is common', () => {
  const words = (text: string) => text.split(' ');
  const questions = words('clean fold store paint dry lift wrap mend oil stack').flatMap((verb) =>
    words('oak pine steel glass wicker marble canvas copper bamboo velvet').flatMap((material) =>
      words('table chair bench shelf stool lamp crate screen desk cot').map(
        (thing) => `How do I ${verb} my ${material} ${thing}?`,
      ),
    ),
  );

  test('its first question is still found again at its end, with progress on the way', async () => {
    const shares: number[] = [];
    const pairs = await findPairs(listed([...questions, 'How can I clean an oak table?']), '', {
      run: (step) => step,
      onProgress: async (share) => void shares.push(share),
    });
    expect(pairs.filter(({ verdict }) => verdict === 'same')).toMatchObject([{ one: 0, other: 1000 }]);
    expect(shares.length).toBeGreaterThan(3);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeCloseTo(1);
  });

  test('each question is compared with only a few others', () => {
    expect(findNeighbours(sketchQuestions(questions), []).length).toBeLessThan(4 * questions.length);
  });

  test('the search ends at the step after which it is cancelled', async () => {
    let steps = 0;
    const search = findPairs(listed(questions), '', {
      run(step) {
        steps++;
        return step;
      },
      onProgress: () => Promise.reject(new Error('Cancelled')),
    });
    await expect(search).rejects.toThrow('Cancelled');
    expect(steps).toBe(1);
  });
});

test('a question that resembles two different ones joins only the likest', () => {
  const questions = ['Can I pause it?', 'Can I adjust it?', 'Can I upgrade it?'];
  const pairs = [0, 2].map((one) => ({ one, other: 1, likeness: 0.9, sure: true }));
  expect(toGroups(questions, pairs)).toEqual([[0, 1]]);
});
