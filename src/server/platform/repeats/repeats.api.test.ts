import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { type Client, createClient, ok, PASSWORD } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { addColleague } from '../../../../test/support/colleague.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { DAY } from '../time/durations.ts';
import { forgetOldKeys } from './request-keys.ts';

const askwell = sharedAskwell();
const BULK = '/api/faqs/createBulk';
const newKey = () => ({ 'idempotency-key': randomUUID() });
const faqs = (count: number) => ({ faqs: Array.from({ length: count }, (_, n) => ({ question: `Q${n}?` })) });
const cardsOf = (owner: Client) => ok(owner.get('/api/knowledge'));

function file(content: string) {
  const form = new FormData();
  form.set('file', new Blob([content]), 'notes.txt');
  return form;
}

/** What a process leaves behind that died before it could store its reply. */
function loseReplies(siteId: string, { db } = askwell.deps) {
  return db
    .updateTable('request_keys')
    .set({ reply: null, status: null, held_until: 1 })
    .where('page_id', '=', siteId)
    .execute();
}

test('a repeat changes nothing and gets the first reply: JSON, streamed, multipart or a job', async () => {
  const owner = await askwell.owner();
  const calls: [string, () => unknown, number][] = [
    [BULK, () => faqs(300), 200],
    ['/api/save', () => ({ contentCards: [{ detail: 'We open at nine.' }] }), 200],
    ['/api/content-cards/upload', () => file('We close at five.'), 200],
    ['/api/ai/duplicates', () => ({}), 202],
  ];
  for (const [path, body, status] of calls) {
    const key = newKey();
    const first = await owner.post(path, body(), key);
    expect(first.status, path).toBe(status);
    if (first.body.jobId) await owner.finish(first.body.jobId);
    const again = await owner.post(path, body(), key);
    expect([again.status, again.body], path).toEqual([status, first.body]);
    expect(again.headers.get('idempotent-replayed')).toBe('true');
  }
  expect(await owner.faqs()).toHaveLength(300);
  expect(await cardsOf(owner)).toHaveLength(2);

  await ok(owner.post(BULK, faqs(1), newKey()));
  await ok(owner.post(BULK, faqs(1)));
  expect(await owner.faqs()).toHaveLength(302);
});

test('of many at once on two replicas one runs, and the key outlasts a restart', async () => {
  const one = await startAskwell();
  const two = await startAskwell(one.settings);
  const owner = await one.owner();
  const other = createClient(two.url, owner.cookie());
  const key = newKey();
  const replies = await Promise.all(
    [owner, other, owner, other].map((client) => ok(client.post(BULK, faqs(3), key))),
  );
  expect(replies).toEqual(Array(4).fill(replies[0]));

  await Promise.all([one.stop(), two.stop()]);
  const later = createClient((await startAskwell(one.settings)).url, owner.cookie());
  expect(await ok(later.post(BULK, faqs(3), key))).toEqual(replies[0]);
  expect(await ok(later.get('/api/faqs'))).toHaveLength(3);
});

test('a key is refused for another body, file or route, but is free for another caller', async () => {
  const owner = await askwell.owner();
  const [key, fileKey] = [newKey(), newKey()];
  await ok(owner.post(BULK, faqs(1), key));
  await ok(owner.post('/api/content-cards/upload', file('We open at nine.'), fileKey));
  for (const { status, body } of [
    await owner.post(BULK, faqs(2), key),
    await owner.post('/api/faqs', { question: 'Q0?' }, key),
    await owner.post('/api/content-cards/upload', file('We open at ten.'), fileKey),
  ]) {
    expect([status, body.code]).toEqual([422, 'key_reused']);
  }
  for (const bad of ['', 'k'.repeat(256)])
    expect((await owner.post(BULK, faqs(1), { 'idempotency-key': bad })).status).toBe(400);
  expect([(await owner.faqs()).length, (await cardsOf(owner)).length]).toEqual([1, 1]);

  await ok((await addColleague(owner)).post(BULK, faqs(1), key));
  expect(await owner.faqs()).toHaveLength(2);
});

test('an attempt that failed can be made again', async () => {
  const owner = await askwell.owner();
  const key = newKey();
  const ids = [12345678];
  expect((await owner.post('/api/faqs/deleteBulk', { ids }, key)).status).toBe(404);
  await owner.addFaq({ id: ids[0] });
  await ok(owner.post('/api/faqs/deleteBulk', { ids }, key));
  expect(await owner.faqs()).toEqual([]);
});

test('after a crash between a write and its reply, the repeat says so and does not write', async () => {
  const owner = await askwell.owner();
  for (const [path, body] of [
    [BULK, faqs(2)],
    ['/api/ai/duplicates', {}],
  ] as const) {
    const key = newKey();
    await ok(owner.post(path, body, key));
    await loseReplies(owner.publicId);
    const again = await owner.post(path, body, key);
    expect([again.status, again.body.code], path).toEqual([409, 'already_done']);
  }
  expect(await owner.faqs()).toHaveLength(2);
});

test('an attempt that stalls before its write is taken over, and then cannot write', async () => {
  const waiting: (() => void)[] = [];
  const pictures = createServer((_, response) => {
    if (waiting.push(() => response.end(PNG)) > 1) response.end(PNG);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void pictures.close());
  const own = await startAskwell({ FETCH_ALLOW: '127.0.0.1' });
  const owner = await own.owner();
  const src = `http://127.0.0.1:${(pictures.address() as AddressInfo).port}/map.png`;
  const key = newKey();
  const add = () => owner.post('/api/faqs', { question: 'Where?', answer: `<img src="${src}">` }, key);

  const stalled = add();
  await expect.poll(() => waiting.length).toBe(1);
  const repeat = add();
  await expect.poll(() => loseReplies(owner.publicId, own.deps).then(() => waiting.length)).toBe(2);
  await ok(repeat);
  waiting[0]?.();
  expect((await stalled).status).toBe(503);
  expect(await owner.faqs()).toHaveLength(1);
});

test('a reply too large to keep arrives whole, and its repeat does not write', async () => {
  const owner = await askwell.owner();
  const key = newKey();
  const detail = `<p>${'x'.repeat(1_500_000)}</p>`;
  const body = { contentCards: Array(3).fill({ title: 'Long', detail, description: 'Long' }) };
  const { contentCards } = await ok(owner.post('/api/save', body, key));
  expect(contentCards.map((card) => card.detail.length)).toEqual(Array(3).fill(detail.length));
  expect((await owner.post('/api/save', body, key)).body.code).toBe('already_done');
  expect(await cardsOf(owner)).toHaveLength(3);
});

test('nothing secret is stored in the clear, and keys go with their site', async () => {
  const owner = await askwell.owner();
  const key = newKey();
  const invite = () => ok(owner.post('/api/invitations', { invitee: 'new@example.com' }, key));
  const { link } = await invite();
  expect((await invite()).link).toBe(link);

  const rows = await askwell.deps.db.selectFrom('request_keys').selectAll().execute();
  const stored = rows.flatMap(Object.values).join(' ');
  expect(stored).not.toContain(new URL(link).searchParams.get('token'));
  expect(stored).not.toContain(key['idempotency-key']);
  expect((await owner.get('/api/account/download')).text).not.toContain('request_keys');

  await ok(owner.post('/api/account/delete', { password: PASSWORD }, newKey()));
  expect((await dumpDatabase(askwell.deps.db, owner.publicId)).request_keys).toEqual([]);
});

test('a key is forgotten after a day', async () => {
  const clock = stopClock();
  const owner = await askwell.owner();
  const key = newKey();
  const countAfter = async (ms: number) => {
    clock.advance(ms);
    await ok(owner.post(BULK, faqs(1), key));
    return (await owner.faqs()).length;
  };
  expect([await countAfter(0), await countAfter(DAY - 1), await countAfter(2)]).toEqual([1, 1, 2]);
  clock.advance(DAY + 1);
  await forgetOldKeys(askwell.deps);
  expect((await dumpDatabase(askwell.deps.db)).request_keys).toEqual([]);
});
