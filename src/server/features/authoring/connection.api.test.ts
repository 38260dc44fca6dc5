import { expect, test } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { createClient, ok } from '../../../../test/support/client.ts';
import { API_KEY, mockModel } from '../../../../test/support/with-model.ts';

const PATH = '/api/ai/connection';

async function setUp(reply = () => 'OK') {
  const mock = await mockModel(reply);
  const askwell = await startAskwell({ LOG_LEVEL: 'silent' });
  const settings = { baseUrl: mock.url, apiKey: API_KEY, model: 'tiny' };
  return { mock, askwell, settings, first: await askwell.owner() };
}
const statusOf = (owner) => ok(owner.get('/api/ai/status'));

test('the first account connects a model for every page and replica, and disconnects it', async () => {
  const { mock, askwell, settings, first } = await setUp();
  const other = await (await startAskwell(askwell.settings)).owner();
  expect(await statusOf(first)).toMatchObject({
    writer: 'built-in',
    managesModel: true,
    search: 'keyword',
    pending: 0,
  });

  expect(await ok(first.post(`${PATH}/models`, settings))).toEqual({ models: ['large', 'tiny'] });
  expect(await ok(first.post(`${PATH}/test`, settings))).toMatchObject({ ok: true });
  expect((await statusOf(first)).writer).toBe('built-in');

  const saved = await first.put(PATH, { ...settings, baseUrl: ` ${mock.url}/chat/completions ` });
  expect(saved.body).toMatchObject({
    connection: { baseUrl: mock.url, hasKey: true, contextTokens: 4096 },
    callsToday: 1,
  });
  expect(await statusOf(first)).toMatchObject({ writer: 'llm', model: 'tiny' });
  expect(saved.text + (await first.get(PATH)).text).not.toContain(API_KEY);

  await expect
    .poll(() => statusOf(other), { timeout: 30_000 })
    .toMatchObject({ writer: 'llm', managesModel: false });
  expect((await ok(other.post('/api/ai/test-connection'))).ok).toBe(true);
  expect(mock.requests.at(-1).headers.authorization).toBe(`Bearer ${API_KEY}`);

  expect((await ok(first.delete(PATH))).connection).toBeNull();
  await expect.poll(() => statusOf(other), { timeout: 30_000 }).toMatchObject({ writer: 'built-in' });
});

test('the saved key serves its own address, and no other', async () => {
  const { mock, settings, first } = await setUp();
  const elsewhere = await mockModel(() => 'OK');
  await ok(first.put(PATH, settings));
  await ok(first.put(PATH, { baseUrl: mock.url, model: 'large' }));
  await ok(first.post('/api/ai/test-connection'));
  expect(mock.requests).toMatchObject([{ model: 'large', headers: { authorization: `Bearer ${API_KEY}` } }]);

  const moved = { baseUrl: elsewhere.url, model: 'tiny' };
  await ok(first.post(`${PATH}/models`, moved));
  await ok(first.post(`${PATH}/test`, moved));
  expect((await ok(first.put(PATH, moved))).connection.hasKey).toBe(false);
  expect([elsewhere.listings[0].authorization, elsewhere.requests[0].headers.authorization]).toEqual([
    undefined,
    undefined,
  ]);
});

test('no other account may see or try a connection', async () => {
  const { mock, askwell, settings } = await setUp();
  const other = await askwell.owner();
  const calls = [
    other.get(PATH),
    other.put(PATH, settings),
    other.delete(PATH),
    other.post(`${PATH}/models`, settings),
    other.post(`${PATH}/test`, settings),
  ];
  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  expect([...mock.requests, ...mock.listings]).toEqual([]);
});

test('the environment overrides what was saved', async () => {
  const { mock, askwell, settings, first } = await setUp();
  await ok(first.put(PATH, settings));
  const restarted = await startAskwell({ ...askwell.settings, LLM_BASE_URL: mock.url, LLM_MODEL: 'large' });
  const client = createClient(restarted.url, first.cookie());
  expect((await ok(client.get(PATH))).connection).toMatchObject({
    setIn: 'environment',
    model: 'large',
    hasKey: false,
  });
  expect((await client.put(PATH, settings)).status).toBe(409);
});

test("bad settings are explained in the form's terms, and change nothing", async () => {
  const { mock, settings, first } = await setUp(() => ({ status: 401 }));
  expect((await ok(first.post(`${PATH}/test`, settings))).message).toMatch(/the key in the model settings/);
  expect((await first.post(`${PATH}/models`, { baseUrl: `${mock.url}/wrong` })).body.message).toMatch(
    /language model/,
  );
  for (const [change, message] of [
    [{ baseUrl: 'example' }, /an address such as/],
    [{ baseUrl: mock.url.replace('//', '//me:secret@') }, /without a key or password/],
    [{ apiKey: 'sk-one two' }, /no spaces/],
    [{ model: '' }, /choose a model/],
    [{ contextTokens: 10 }, /context window/],
  ]) {
    const { status, body } = await first.put(PATH, { ...settings, ...change });
    expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
  }
  expect((await ok(first.get(PATH))).connection).toBeNull();
});
