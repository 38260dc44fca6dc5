import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { findAllModels, untilSemantic } from '../../../../test/support/models.ts';
import { startWithModel } from '../../../../test/support/with-model.ts';

const models = await findAllModels('the check of claims');

const CARD = {
  title: 'Visiting',
  detail:
    '<p>Evening tickets are $13 and matinees are $8. Pets are not permitted. Tickets are valid for 14 days.</p>',
};

/** Gives the means to have a language model write an answer, and to see what is flagged in it. */
async function startWriting(env: Record<string, string> = {}) {
  let written = '';
  const { owner } = await startWithModel(() => JSON.stringify({ answer: written, tags: [] }), env);
  await owner.addCard(CARD);
  async function flagged(answer: string) {
    written = answer;
    const { flags } = await ok(
      owner.post('/api/ai/enhance', { question: 'What are the rules for tickets and pets?' }),
    );
    return flags.map(({ text }) => text);
  }
  return { owner, flagged };
}

test('with models off, a price that the card gives for something else is flagged, and so is a dropped "not"', async () => {
  const { flagged } = await startWriting();
  expect(await flagged('A matinee costs $13. Pets are permitted.')).toEqual(['$13', 'Pets are permitted.']);
  expect(await flagged("A matinee costs $8. Pets aren't permitted.")).toEqual([]);
});

test('a generated draft is checked too', async () => {
  const faqs = [{ question: 'How much is a matinee?', answer: 'A matinee costs $13.' }];
  const { owner } = await startWithModel(() => JSON.stringify({ faqs }));
  await owner.addCard(CARD);
  await owner.finish((await ok(owner.post('/api/ai/generate-faqs', {}))).jobId);
  expect((await owner.faqs())[0]).toMatchObject({ flags: [{ kind: 'unsupported', text: '$13' }] });
});

test.skipIf(!models)(
  'a claim in other words is flagged only if it says otherwise',
  { timeout: 300_000 },
  async () => {
    const { owner, flagged } = await startWriting(models);
    await untilSemantic(owner);
    expect(await flagged('A matinee costs $8. You can bring your pet along.')).toEqual([
      'You can bring your pet along.',
    ]);
    expect(await flagged("You can't bring your pet along. A ticket is good for two weeks.")).toEqual([]);
  },
);
