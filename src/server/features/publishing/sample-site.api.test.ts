import { expect, it } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { readPage } from '../../../../test/support/public-page.ts';
import { grantScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { createFaqs } from '../faqs/create-faqs.service.ts';
import { editFaqs } from '../faqs/edit-faqs.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { SAMPLE_FAQS } from './sample-faqs.ts';
import { refreshSampleSite } from './sample-site.ts';

const scope = grantScope('sample', null);
const QUESTIONS = SAMPLE_FAQS.map((faq) => faq.question);
const asThreeReplicas = (deps: Deps) => Promise.all([deps, deps, deps].map(refreshSampleSite));

it('is there from the start, can be searched and asked, and is nobody’s account', async () => {
  const askwell = await startAskwell({ SIGNUPS: 'closed' });
  const visitor = askwell.visitor();
  expect((await readPage(visitor, '/view/sample')).questions).toEqual(QUESTIONS);
  const { results } = await ok(visitor.get('/api/search?publicId=sample&q=wordpress'));
  expect(results[0].question).toBe('How do I put the FAQs on my own website?');
  const reply = await ok(
    visitor.post('/api/chat', { publicId: 'sample', visitorId: 'v', message: 'Is it free?' }),
  );
  expect(reply.content).toContain('MIT licence');
  await expect(askwell.owner()).resolves.toHaveProperty('publicId');
});

it('is not written again while it is up to date', async () => {
  const { deps } = await startAskwell();
  const before = await getSite(deps, scope);
  await refreshSampleSite(deps);
  expect(await getSite(deps, scope)).toEqual(before);
});

it('is made once by replicas that start together', async () => {
  const askwell = await startAskwell();
  await askwell.deps.db.deleteFrom('pages').execute();
  await asThreeReplicas(askwell.deps);
  expect((await readPage(askwell.visitor(), '/view/sample')).questions).toEqual(QUESTIONS);
});

it("replaces an earlier release's texts", async () => {
  const askwell = await startAskwell();
  await editFaqs(askwell.deps, scope, [{ id: 10_000_001, question: 'Old wording?' }]);
  await createFaqs(askwell.deps, scope, [{ question: 'Dropped since?', answer: 'Yes.' }]);
  await asThreeReplicas(askwell.deps);
  expect((await readPage(askwell.visitor(), '/view/sample')).questions).toEqual(QUESTIONS);
});
