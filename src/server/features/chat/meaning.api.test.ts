import { afterAll, describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { openShop, SHOP_FAQS, visitChat } from '../../../../test/support/chat.ts';
import { ok } from '../../../../test/support/client.ts';
import { startMockModel } from '../../../../test/support/mock-model.ts';
import { findAllModels, untilSemantic } from '../../../../test/support/models.ts';

const settings = await findAllModels('the chat by meaning');
const [CANADA] = SHOP_FAQS;

describe.skipIf(!settings)('with all models', { timeout: 180_000 }, async () => {
  /** Empty, it fails, which leaves the built-in answer. */
  let written = '';
  const model = await startMockModel(() => written);
  afterAll(model.close);
  const askwell = sharedAskwell({ ...settings, LLM_BASE_URL: model.url, LLM_MODEL: 'mock' });

  test('a translation is passed on only where its source bears it out', async () => {
    const owner = await openShop(askwell);
    await untilSemantic(owner);
    async function tryReply(reply: string) {
      written = reply;
      return ok(owner.post('/api/chat/try', { message: 'Liefern Sie nach Kanada?' }));
    }
    for (const content of [
      'Ja. Der Versand nach Kanada kostet 12 $ und dauert fünf Tage.',
      'La livraison au Canada coûte 12 $.',
      'カナダへの配送料は12ドルです。',
    ])
      expect
        .soft(await tryReply(content))
        .toMatchObject({ outcome: 'answered', content, sources: [{ faqId: CANADA.id }] });

    for (const reply of [
      'Der Versand nach Kanada kostet 12 €.',
      'Der Versand nach Kanada dauert 5 Wochen.',
      'Der Versand nach Kanada ist kostenlos.',
      'Der Versand nach Peru kostet 12 $.',
      'ブラジルへの配送料は12ドルです。',
      'Wir liefern nicht nach Kanada.',
      'Wir liefern auch Klaviere nach Kanada.',
      'Jede Sendung ist versichert.',
    ])
      expect.soft((await tryReply(reply)).modelProblem, reply).toBeDefined();
  });

  test('a near miss is known again in other words, and true questions are still answered', async () => {
    const owner = await askwell.owner();
    await owner.addFaq({ question: 'Are dogs allowed?', answer: 'Dogs are welcome in the café.' });
    await untilSemantic(owner);
    await ok(owner.post('/api/chat/near-misses', { question: 'Can I bring my cat?' }));
    written = 'Dogs are welcome in the café.';
    for (const message of ['are cats allowed?', 'can my cat come along'])
      expect.soft((await visitChat(owner).ask(message)).outcome, message).not.toBe('answered');
    for (const message of ['Can I bring my dog?', 'Can I bring my puppy?'])
      expect.soft((await visitChat(owner).ask(message)).outcome, message).toBe('answered');
  });

  test('a follow-up takes the place of the word that it is most like', async () => {
    const owner = await askwell.owner();
    await untilSemantic(owner);
    const topic = { question: 'Are dogs allowed on the terrace?', fingerprint: 'none' };
    const { question } = await ok(owner.post('/api/chat/try', { message: 'what about cats?', topic }));
    expect(question).toBe('Are cats allowed on the terrace?');
  });
});
