import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();

test('the example gives answered drafts, and leaves with them', async () => {
  const owner = await askwell.owner();
  const own = await owner.addFaq({ question: 'Is this mine?' });
  await ok(owner.post('/api/example'));
  await ok(owner.post('/api/example'));
  expect(await ok(owner.get('/api/knowledge'))).toHaveLength(4);

  const { result } = await owner.generate();
  expect(result.created).toBeGreaterThanOrEqual(12);
  expect((await owner.faqs()).filter((faq) => faq.status === 'draft' && faq.answer)).toHaveLength(
    result.created - result.suggested,
  );

  await ok(owner.delete('/api/example'));
  expect(await owner.faqs()).toEqual([own]);
  expect(await ok(owner.get('/api/knowledge'))).toEqual([]);

  await ok(owner.post('/api/example'));
  expect((await owner.generate()).result.created).toBe(result.created);
});
