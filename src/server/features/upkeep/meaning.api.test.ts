import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { findAllModels, untilSemantic } from '../../../../test/support/models.ts';
import { changeCard } from '../../../../test/support/stale.ts';

const models = await findAllModels('stale answers by meaning');

describe.skipIf(!models)('with the models', () => {
  const askwell = sharedAskwell(models);

  test('of the answers with a changed value, the one on its subject is listed first', {
    timeout: 600_000,
  }, async () => {
    const owner = await askwell.owner();
    const card = await owner.addCard({ title: 'Terms', detail: 'Pets are welcome for $10 a night.' });
    await owner.addFaq({ question: 'How much is a T-shirt?', answer: 'It is $10.' });
    await owner.addFaq({ question: 'Can I bring my dog?', answer: 'Yes, for $10 a night.' });
    await untilSemantic(owner);
    await changeCard(owner, card.id, 'Pets are welcome for $15 a night.');
    const { answers } = await ok(owner.get('/api/lookalikes'));
    expect(answers.map(({ faq }) => faq.question)).toEqual(['Can I bring my dog?', 'How much is a T-shirt?']);
  });

  test('an answer in other words is flagged, but not one about a special case', {
    timeout: 600_000,
  }, async () => {
    const owner = await askwell.owner();
    const card = await owner.addCard({ detail: 'Standard shipping costs $5.' });
    await owner.addFaqs([
      { question: 'How much is shipping?', answer: 'It is $5.' },
      { question: 'How much is return shipping?', answer: 'It is $5.' },
    ]);
    await untilSemantic(owner);
    await changeCard(owner, card.id, 'Standard shipping costs $7.');
    expect((await owner.faqs()).map((faq) => faq.flags.length)).toEqual([1, 0]);
  });
});
