import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { findEmbeddingModel, untilSemantic } from '../../../../test/support/models.ts';

const model = await findEmbeddingModel('the writing tools with search by meaning');

describe.skipIf(!model)('with search by meaning', () => {
  const askwell = sharedAskwell({ EMBEDDING_MODEL: model });

  test('a draft that repeats an FAQ in other words is left out', async () => {
    const owner = await askwell.owner();
    await owner.addFaqs(
      ['When are you open?', 'How many days until my delivery arrives?', 'Can I bring my cat?'].map(
        (question) => ({
          question,
          answer: 'Ask us.',
        }),
      ),
    );
    await owner.addCard({
      title: 'Notes',
      detail: '<p>We are open from 9 am to 5 pm.</p><p>Delivery takes 3 days.</p><p>Dogs are welcome.</p>',
    });
    await untilSemantic(owner);
    await owner.generate();
    const drafts = (await owner.faqs()).filter((faq) => faq.status === 'draft' && faq.answer);
    expect(drafts.map((faq) => faq.question)).toEqual(['Can I bring my dog?']);
  });

  test('an FAQ that shares no word with a suggested section joins it by meaning', async () => {
    const owner = await askwell.owner();
    const shipping = [
      'Do you ship to Canada?',
      'Is shipping to Australia free?',
      'Do you send things overseas?',
    ];
    const others = [
      'I forgot my password',
      'How do I change my password?',
      'Is the glaze toxic?',
      'Why has my glaze cracked?',
    ];
    const ids = await owner.addFaqs([...shipping, ...others].map((question) => ({ question })));
    const { result } = await owner.finish((await ok(owner.post('/api/ai/sections', {}))).jobId);
    expect(result.groups[0]).toEqual({ name: 'Shipping', ids: ids.slice(0, 3) });
  });

  test('an FAQ without a telling word joins the nearest category', async () => {
    const owner = await askwell.owner();
    const questions = [
      'Do you ship to Canada?',
      'How long does delivery take?',
      'Can I pay by card?',
      'Do you send things overseas?',
    ];
    await owner.addFaqs(questions.map((question) => ({ question, answer: 'It is so, and we are glad.' })));
    await untilSemantic(owner);
    const { result } = await owner.finish((await ok(owner.post('/api/ai/keywords', {}))).jobId);
    expect(result.faqs.map((faq) => faq.tags.join())).toEqual([
      'shipping',
      'shipping',
      'payments',
      'shipping',
    ]);
  });
});
