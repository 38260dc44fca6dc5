import { expect, onTestFinished, test } from 'vitest';
import { grantScope } from '../../src/server/platform/access/scope.ts';
import { cancelJob, queueJob } from '../../src/server/platform/jobs/queue.ts';
import { startJobRunner } from '../../src/server/platform/jobs/runner.ts';
import { inTransaction } from '../../src/server/platform/wiring/deps.ts';
import { inWorker } from '../../src/server/platform/workers/pool.ts';
import { sharedAskwell } from '../support/askwell.ts';
import { type Owner, ok } from '../support/client.ts';
import { neverEnd } from '../support/worker-tasks.ts';

const askwell = sharedAskwell({ RATE_LIMITS: 'on' });
const TASKS = new URL('../support/worker-tasks.ts', import.meta.url).href;

const chat = ({ publicId }: Owner, message: string) =>
  askwell.visitor().post('/api/chat', { publicId, visitorId: 'v', message });

test("while other sites' jobs hold every thread, a card is saved and quoted; Cancel ends their tasks", async () => {
  const { deps } = askwell;
  const running = new Int32Array(new SharedArrayBuffer(8));
  let ended = 0;
  const endless = () => inWorker(TASKS, neverEnd)(running).finally(() => ended++);
  onTestFinished(
    startJobRunner(deps, { endless: () => Promise.allSettled([endless(), endless(), endless()]) }),
  );
  const scopes = [await askwell.owner(), await askwell.owner()].map(({ publicId }) =>
    grantScope(publicId, null),
  );
  const jobIds = await Promise.all(scopes.map((scope) => queueJob(deps, scope, 'endless', {})));
  await expect.poll(() => running[0]).toBeGreaterThanOrEqual(3);

  const third = await askwell.owner();
  const filler = '<p>Our shelves are made of oak.</p>'.repeat(1000);
  await third.addCard({ detail: `<p>There is a mobile app for iPhone.</p>${filler}`, useInChat: true });
  expect((await ok(chat(third, 'Is there a mobile app?'))).content).toContain('iPhone');
  expect(ended).toBe(0);

  for (const [at, scope] of scopes.entries()) await cancelJob(deps, scope, jobIds[at]);
  await expect.poll(() => ended).toBe(6);
});

test("chat answers during an owner's long transaction, within its limits, and is stored after it", async () => {
  const owner = await askwell.owner();
  const { question } = await owner.addFaq();
  const replies = await inTransaction(askwell.deps, async () => {
    const asked = [];
    // Enough to pass the limit of 30 also where a new minute begins among them.
    while (asked.length < 62 && asked.at(-1)?.status !== 429) asked.push(await chat(owner, question));
    return asked;
  });
  expect([replies[0].body.outcome, replies.at(-1).status]).toEqual(['answered', 429]);
  const { conversationId, replyId } = replies[0].body;
  await ok(
    askwell
      .visitor()
      .post('/api/chat/vote', { publicId: owner.publicId, conversationId, replyId, helpful: true }),
  );
});

test("visitors' list of FAQs is read once for each version of the site", async () => {
  const owner = await askwell.owner();
  await owner.addFaqs([
    { question: 'First?', answer: 'Yes.' },
    { question: 'Second?', answer: 'Yes.' },
  ]);
  const questions = async (more = '') =>
    (await ok(askwell.visitor().get(`/api/faqs?publicId=${owner.publicId}${more}`))).map(
      (faq) => faq.question,
    );
  expect([await questions(), await questions('&limit=1')]).toEqual([['First?', 'Second?'], ['First?']]);

  await askwell.deps.db
    .updateTable('faqs')
    .set({ question: 'Unseen?' })
    .where('page_id', '=', owner.publicId)
    .execute();
  expect(await questions()).toEqual(['First?', 'Second?']);
  await owner.addFaq({ question: 'Third?' });
  expect(await questions()).toEqual(['Unseen?', 'Unseen?', 'Third?']);
});
