import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { promptOf, startWithModel } from '../../../../test/support/with-model.ts';

const CARD = {
  title: 'Policies',
  detail:
    '<h2>Returns</h2><p>You can return any item within 30 days. Print a <a href="https://shop.example/label">return label</a> first.</p>' +
    '<h2>Parking</h2><p>Visitors park behind the bakery.</p>',
};
const question = 'Can I return an item?';
const enhance = (owner, body) => ok(owner.post('/api/ai/enhance', { question, ...body }));

describe('the built-in writer', () => {
  const askwell = sharedAskwell();
  async function withCard() {
    const owner = await askwell.owner();
    return { owner, card: await owner.addCard(CARD) };
  }

  test.each(['', null, undefined, '<p><br></p>'])(
    'writes the answer %j from the cards, and saves nothing',
    async (answer) => {
      const { owner, card } = await withCard();
      const result = await enhance(owner, { answer });
      expect(result).toMatchObject({
        outcome: 'written',
        tags: ['returns'],
        flags: [],
        sources: [{ cardId: card.id }],
      });
      expect(result.answer).toContain('within 30 days');
      expect(result.answer).not.toContain('bakery');
      expect(await owner.faqs()).toEqual([]);
    },
  );

  test("keeps the owner's words, adds what the card adds, and adds it once", async () => {
    const { owner } = await withCard();
    const answer = '<p>Sure, return any item in 30 days.</p>';
    await owner.addFaq({ question, answer });
    const refined = await enhance(owner, { answer, tags: ['mine'] });
    expect(refined).toMatchObject({ outcome: 'refined', tags: ['mine'] });
    expect(refined.answer.replace(/<a [^>]*>/, '<a>')).toBe(
      `${answer}<p>Print a <a>return label</a> first.</p>`,
    );
    expect(await enhance(owner, { answer: refined.answer })).toMatchObject({
      outcome: 'unchanged',
      answer: refined.answer,
    });
  });

  test('flags a fact of the answer that the cards contradict', async () => {
    const { owner } = await withCard();
    const { flags } = await enhance(owner, { answer: '<p>Return any item within 45 days.</p>' });
    expect(flags).toEqual([{ kind: 'unsupported', text: '45 days' }]);
  });

  test('says that it found no answer, and changes nothing', async () => {
    const { owner } = await withCard();
    expect(await enhance(owner, { question: 'Capital of Peru?', answer: '<p>Lima</p>' })).toMatchObject({
      outcome: 'not-found',
      answer: '<p>Lima</p>',
      message: expect.stringContaining('No answer'),
    });
    expect((await owner.post('/api/ai/enhance', { question: ' ' })).status).toBe(400);
  });
});

describe('a language model', () => {
  async function withReply(content) {
    const started = await startWithModel(() => content);
    await started.owner.addCard(CARD);
    return started;
  }

  test('sees the passage and the answer but no image; its keywords are merged and its facts checked', async () => {
    const { owner, requests } = await withReply(
      JSON.stringify({
        answer: '<p>Return any item within thirty days for $5.<script>x()</script></p>',
        tags: ['Returns', 'mine'],
      }),
    );
    const pixel =
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
    const result = await enhance(owner, {
      answer: `<p>yes u can</p><img src="data:image/png;base64,${pixel}">`,
      tags: ['mine'],
    });
    expect(result).toMatchObject({ outcome: 'refined', tags: ['mine', 'returns'], flags: [{ text: '$5' }] });
    expect(result.answer).toMatch(/^<p>Return any item within thirty days for \$5\.<\/p>.*<img /);
    expect(promptOf(requests[0])).toMatch(/within 30 days.*yes u can/s);
    expect(promptOf(requests[0])).not.toMatch(/<img|base64/);
  });

  test.each([
    [
      '<think>Secret</think>Yes, within 30 days.',
      { outcome: 'written', answer: '<p>Yes, within 30 days.</p>' },
    ],
    ['{"answer":null}', { outcome: 'not-found', answer: null }],
  ])('may reply %s', async (content, expected) => {
    expect(await enhance((await withReply(content)).owner, {})).toMatchObject(expected);
  });

  test.each([
    ['', /empty reply/],
    [{ content: '{"answer":"<p>Yes.</p>"}', finish_reason: 'length' }, /cut off/],
    ['{"answer":"<p>Print a <a href="}', /broke off/],
    ['{"answer":"<p>Print a', /wasn't an answer/],
    [{ status: 401 }, /API key/],
  ])('failing with %j gives no half answer, and says why', async (content, cause) => {
    const { owner } = await withReply(content);
    const { status, body } = await owner.post('/api/ai/enhance', { question, answer: '<p>Mine.</p>' });
    expect([status, body.message]).toEqual([502, expect.stringMatching(cause)]);
  });

  test('is not given an answer that it could rewrite only in part', async () => {
    const { owner, requests } = await withReply('Short.');
    const { body } = await owner.post('/api/ai/enhance', {
      question,
      answer: `<p>${'Many words here. '.repeat(2000)}</p>`,
    });
    expect(body.message).toMatch(/too long/);
    expect(requests).toEqual([]);
  });
});
