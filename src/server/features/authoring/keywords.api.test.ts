import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { startWithModel } from '../../../../test/support/with-model.ts';

const QUESTIONS = [
  'Do you ship to Canada?',
  'How long does delivery take?',
  'Can I pay by card?',
  'Where is my invoice?',
  'How do I reset my password?',
  'Is the glaze safe for food?',
  'Which glazes are there?',
  'Why is the sky blue?',
];

async function propose(owner, faqs = QUESTIONS.map((question) => ({ question }))) {
  const ids = await owner.addFaqs(faqs.map((faq) => ({ answer: '<p>Well, so.</p>', ...faq })));
  const { result } = await owner.finish((await ok(owner.post('/api/ai/keywords', {}))).jobId);
  expect(result.faqs.map((faq) => faq.id)).toEqual(ids);
  return { warnings: result.warnings, tags: result.faqs.map((faq) => faq.tags.join()) };
}

describe('the built-in writer', () => {
  const askwell = sharedAskwell();

  test('names categories as a customer would, and saves nothing', async () => {
    const owner = await askwell.owner();
    const { tags } = await propose(owner);
    expect(tags).toEqual([
      'shipping',
      'shipping',
      'payments',
      'payments',
      'account',
      'glaze',
      'glaze',
      'general',
    ]);
    expect((await owner.faqs()).flatMap((faq) => faq.tags)).toEqual([]);
  });

  test.each([1, 2, 3])('gives every FAQ one of at most %i', async (categoryNumber) => {
    const owner = await askwell.owner();
    await owner.settings({ categoryNumber });
    const { tags } = await propose(
      owner,
      QUESTIONS.map((question, at) => ({ question, tags: [`own ${at}`] })),
    );
    expect(tags).not.toContain('');
    expect(new Set(tags.join().split(',')).size).toBeLessThanOrEqual(categoryNumber);
  });

  test("reuses the owner's own", async () => {
    const { tags } = await propose(await askwell.owner(), [
      { question: 'Do you ship to Canada?', tags: ['delivery', 'abroad'] },
      { question: 'When is my parcel dispatched?' },
    ]);
    expect(tags).toEqual(['delivery,abroad', 'delivery']);
  });

  test('names German categories in German', async () => {
    const { tags } = await propose(await askwell.owner(), [
      { question: 'Wie lange dauert die Lieferung?', answer: 'Wir liefern in der Regel bis Freitag.' },
      { question: 'Wer hat das erfunden?', answer: 'Das ist nicht bekannt.' },
    ]);
    expect(tags).toEqual(['versand', 'allgemein']);
  });

  test('needs an FAQ', async () => {
    expect((await (await askwell.owner()).post('/api/ai/keywords', {})).status).toBe(400);
  });
});

describe('a language model', () => {
  test('names and sorts; what it leaves out or makes up is still placed', async () => {
    const { owner } = await startWithModel((_request, index) =>
      JSON.stringify(
        index === 0
          ? { categories: ['Postage', 'Pottery', 'Extra'] }
          : { 1: 'postage', 3: 'Pottery', 4: 'made up' },
      ),
    );
    await owner.settings({ categoryNumber: 2 });
    const faqs = [QUESTIONS[0], QUESTIONS[1], QUESTIONS[5], 'Is your pottery signed?'].map((question) => ({
      question,
    }));
    expect(await propose(owner, faqs)).toEqual({
      tags: ['postage', 'postage', 'pottery', 'pottery'],
      warnings: [],
    });
  });

  test('that fails leaves it to the built-in writer, and the owner is told', async () => {
    const { tags, warnings } = await propose((await startWithModel(() => ({ status: 401 }))).owner);
    expect(tags[0]).toBe('shipping');
    expect(warnings).toEqual([expect.stringMatching(/API key.*built-in writer/)]);
  });
});
