import { describe, expect, test } from 'vitest';
import { createClient, ok, signUp } from '../support/client.ts';
import { freePort } from '../support/loopback.ts';
import { findNginx, skipping } from '../support/outside-parts.ts';
import { startNginx } from '../support/own-servers.ts';
import { temporaryDatabase, temporaryServer } from '../support/temporary.ts';
import { mockModel } from '../support/with-model.ts';
import { QUESTIONS, startStallingModel } from './stalling-model.ts';

const nginx = process.env.TEST_DATABASE_URL && findNginx();
if (!nginx) skipping('the tests of replicas', 'Install nginx and set TEST_DATABASE_URL.');

async function cluster(more: Record<string, string>) {
  const [front, ...ports] = await Promise.all([freePort(), freePort(), freePort()]);
  const url = `http://127.0.0.1:${front}`;
  const settings = { ...(await temporaryDatabase()), PUBLIC_URL: url, TRUST_PROXY: '127.0.0.1', ...more };
  return {
    url,
    startReplica: (index: number) => temporaryServer({ ...settings, PORT: String(ports[index]) }),
    startProxy: () => startNginx(nginx as string, front, ports),
  };
}

describe.runIf(nginx)('two processes behind nginx', { timeout: 240_000 }, () => {
  test('start together, and share sessions, content, counts and the model cap', async () => {
    const model = await mockModel(() => 'OK');
    const { url, startReplica, startProxy } = await cluster({
      LLM_BASE_URL: model.url,
      LLM_MODEL: 'tiny',
      LLM_DAILY_CALLS: '7',
    });
    const replicas = await Promise.all([startReplica(0), startReplica(1)]);
    await startProxy();
    const owner = await signUp(url);
    const { publicId } = owner;
    const { id, question } = await owner.addFaq({ status: 'draft' });
    const direct = replicas.map((replica) => createClient(replica.url, owner.cookie()));

    const seen = () =>
      Promise.all(
        direct.map(async (replica) => ({
          onPage: (await replica.get(`/view/${publicId}`)).text.includes(question),
          found: (await ok(replica.get(`/api/search?publicId=${publicId}&q=canada`))).results.length,
          session: (await ok(replica.get('/api/session'))).email,
        })),
      );
    expect(await seen()).toEqual(Array(2).fill({ onPage: false, found: 0, session: owner.email }));
    await ok(owner.post('/api/faqs/publish', { ids: [id] }, { origin: url }));
    await expect.poll(seen).toEqual(Array(2).fill({ onPage: true, found: 1, session: owner.email }));

    // Each visitor comes five times, and so meets both processes.
    const visit = (_: unknown, index: number) =>
      ok(createClient(url).post('/api/log-visit', { publicId, visitorId: `v${index % 21}` }));
    await Promise.all(Array.from({ length: 105 }, visit));
    const report = (replica) => ok(replica.get(`/api/unique-visitors/${publicId}`));
    await Promise.all(direct.map(report));
    expect(await report(owner)).toEqual({ uniqueVisitors: 21, totalVisits: 105 });

    await Promise.all(Array.from({ length: 20 }, () => owner.post('/api/ai/test-connection')));
    expect(model.requests).toHaveLength(7);
    expect(replicas.map((replica) => replica.output())).toEqual(
      Array(2).fill(`Askwell is ready at ${url}\n`),
    );
  });

  test('one finishes the job of the other when that is killed', async () => {
    const model = await startStallingModel();
    const { url, startReplica, startProxy } = await cluster(model.settings);
    const first = await startReplica(0);
    await startProxy();
    const owner = await signUp(url);
    await model.addCards(owner);
    const { jobId } = await ok(owner.post('/api/ai/generate-faqs'));
    await expect.poll(async () => [model.asked.length, (await owner.faqs()).length]).toEqual([2, 1]);

    await startReplica(1);
    expect(model.asked).toHaveLength(2);
    await first.stop('SIGKILL');
    expect((await owner.finish(jobId)).state).toBe('done');
    expect((await owner.faqs()).map((faq) => faq.question)).toEqual(QUESTIONS);
    expect(model.asked.toSorted()).toEqual(['Canada', 'vouchers', 'vouchers']);
  });
});
