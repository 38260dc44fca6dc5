import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../support/backup.ts';
import { createClient, ok, signUp } from '../support/client.ts';
import { freePort } from '../support/loopback.ts';
import { startMockModel } from '../support/mock-model.ts';
import { findPostgres, skipping } from '../support/outside-parts.ts';
import { startPostgres } from '../support/own-servers.ts';
import { temporaryDatabase, temporaryServer } from '../support/temporary.ts';
import { QUESTIONS, startStallingModel } from './stalling-model.ts';

const SLOW = { timeout: 240_000 };
const postgres = findPostgres();
if (!postgres) skipping('the test that restarts PostgreSQL', 'Install its server programs.');

/** With a fixed port, so that a client outlasts a restart. */
async function installation(postgresUrl = '') {
  return { ...(await temporaryDatabase(postgresUrl)), PORT: String(await freePort()) };
}

/** A limit on the size of files stands in for the disk: past it, the system refuses to write. */
const withRoomFor = (blocks: number) => ['sh', '-c', `ulimit -f ${blocks} && exec "$@"`, 'sh'];

async function expectIntact(settings: Record<string, string>) {
  const db = await connect(settings);
  expect((await sql`pragma integrity_check`.execute(db)).rows).toEqual([{ integrity_check: 'ok' }]);
  expect((await sql`pragma foreign_key_check`.execute(db)).rows).toEqual([]);
}

test('kill -9 during writes and generation loses nothing that was acknowledged', SLOW, async () => {
  const model = await startStallingModel();
  const settings = { ...(await installation()), ...model.settings };
  const server = await temporaryServer(settings);
  const owner = await signUp(server.url);
  await model.addCards(owner);
  const { jobId } = await ok(owner.post('/api/ai/generate-faqs'));
  await expect.poll(async () => [model.asked.length, (await owner.faqs()).length]).toEqual([2, 1]);
  const [draft] = await owner.faqs();
  await ok(owner.put(`/api/faqs/${draft.id}`, { answer: 'Edited.' }));

  const acknowledged: number[] = [];
  async function writeUntilKilled() {
    for (;;) {
      acknowledged.push(...(await owner.addFaqs(Array(5).fill({ question: 'One of five?' }))));
      if (acknowledged.length >= 100) void server.stop('SIGKILL');
    }
  }
  await Promise.allSettled([writeUntilKilled(), writeUntilKilled(), writeUntilKilled()]);
  await server.stop('SIGKILL');

  await temporaryServer(settings);
  expect((await owner.finish(jobId)).state).toBe('done');
  const faqs = await owner.faqs();
  const written = faqs.filter((faq) => faq.status === 'published').map((faq) => faq.id);
  expect(acknowledged.length).toBeGreaterThanOrEqual(100);
  expect(written).toEqual(expect.arrayContaining(acknowledged));
  expect(written.length % 5).toBe(0);
  expect(faqs.filter((faq) => faq.status === 'draft')).toMatchObject([
    { question: QUESTIONS[0], answer: 'Edited.' },
    { question: QUESTIONS[1] },
  ]);
  await expectIntact(settings);
});

test('SIGTERM finishes an open request and stores counted events', SLOW, async () => {
  const settings = { ...(await installation()), LOG_LEVEL: 'info' };
  const server = await temporaryServer(settings);
  const owner = await signUp(server.url);
  const headers = { cookie: owner.cookie(), 'content-type': 'application/json', expect: '100-continue' };
  const open = request(`${server.url}/api/faqs`, { method: 'POST', headers });
  await once(open, 'continue');
  for (let visit = 0; visit < 20; visit++) {
    await ok(
      createClient(server.url).post('/api/log-visit', { publicId: owner.publicId, visitorId: `v${visit}` }),
    );
  }

  const stopped = server.stop();
  await expect.poll(server.output).toContain('stopping');
  const [response] = await once(open.end('{"question":"Just in time?"}'), 'response');
  response.resume();
  expect([response.statusCode, (await stopped).code]).toEqual([200, 0]);

  await temporaryServer(settings);
  expect(await owner.faqs()).toMatchObject([{ question: 'Just in time?' }]);
  expect(await ok(owner.get(`/api/unique-visitors/${owner.publicId}`))).toEqual({
    uniqueVisitors: 20,
    totalVisits: 20,
  });
});

test('a full disk refuses writes in plain words and corrupts nothing', SLOW, async () => {
  const settings = await installation();
  const server = await temporaryServer(settings, withRoomFor(6000));
  const owner = await signUp(server.url);
  const ids = [];
  const write = () => owner.post('/api/faqs', { question: 'Is there room?', answer: 'word '.repeat(30_000) });
  let reply = await write();
  for (; reply.status === 200; reply = await write()) ids.push(reply.body.id);

  expect([reply.status, reply.body.message]).toEqual([
    507,
    expect.stringContaining('disk of the server is full'),
  ]);
  expect(ids.length).toBeGreaterThan(0);
  expect((await createClient(server.url).get(`/view/${owner.publicId}`)).status).toBe(200);
  await server.stop();

  await temporaryServer(settings);
  expect((await owner.faqs()).map((faq) => faq.id)).toEqual(ids);
  expect((await write()).status).toBe(200);
  await expectIntact(settings);
});

test.each(['SIGTERM', 'SIGKILL'] as const)(
  'after %s, Askwell starts on a full disk, names the cause, and serves page, search and chat',
  SLOW,
  async (signal) => {
    const model = await startMockModel(() => 'Not to be asked.');
    onTestFinished(model.close);
    const settings = { ...(await installation()), RATE_LIMITS: 'on' };
    const earlier = await temporaryServer(settings);
    const owner = await signUp(earlier.url);
    const { publicId } = owner;
    const { id, question, answer } = await owner.addFaq();
    await earlier.stop(signal);

    const server = await temporaryServer(
      { ...settings, LLM_BASE_URL: model.url, LLM_MODEL: 'mock' },
      withRoomFor(8),
    );
    const visitor = createClient(server.url);
    expect(server.output()).toMatch(/The disk that holds .* is full/);
    expect((await visitor.get(`/view/${publicId}`)).text).toContain(question);
    expect((await ok(visitor.get(`/api/search?publicId=${publicId}&q=${question}`))).results).toMatchObject([
      { id },
    ]);
    expect(
      (await ok(visitor.post('/api/chat', { publicId, visitorId: 'v', message: question }))).content,
    ).toContain(answer);
    expect((await owner.post('/api/faqs', { question: 'Is there room?' })).status).toBe(507);
    await server.stop();
    await expectIntact(settings);
  },
);

test('a new installation on a full disk says so', SLOW, async () => {
  await expect(temporaryServer(await installation(), withRoomFor(0))).rejects.toThrow(/disk.* is full/);
});

test.runIf(postgres)(
  'while PostgreSQL restarts, pages are served and writes fail clearly',
  SLOW,
  async () => {
    const database = await startPostgres(postgres as string);
    const server = await temporaryServer(await installation(database.url));
    const owner = await signUp(server.url);
    const { publicId } = owner;
    const { question } = await owner.addFaq();
    const visitor = createClient(server.url);
    await ok(visitor.get(`/view/${publicId}`));

    await database.stop();
    const write = await owner.post('/api/faqs', { question: 'During the outage?' });
    expect([write.status, write.body.message]).toEqual([
      503,
      expect.stringContaining('database cannot be reached'),
    ]);
    expect((await visitor.get('/api/health')).status).toBe(503);
    // Longer than the server trusts what it knows of a page.
    await setTimeout(2000);
    for (const reader of [visitor, owner])
      expect((await reader.get(`/view/${publicId}`)).text).toContain(question);
    await ok(visitor.post('/api/log-visit', { publicId, visitorId: 'v1' }));

    await database.start();
    await owner.addFaq({ question: 'Back again?' });
    expect((await visitor.get(`/view/${publicId}`)).text).toContain('Back again?');
    await owner.addCard();
    expect((await owner.generate()).state).toBe('done');
    expect((await ok(owner.get(`/api/unique-visitors/${publicId}`))).totalVisits).toBe(1);
  },
);
