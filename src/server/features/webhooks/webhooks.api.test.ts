import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { createClient, type Owner, ok } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { startMailServer } from '../../../../test/support/mail-server.ts';
import { startReceiver } from '../../../../test/support/receiver.ts';
import { changeCard } from '../../../../test/support/stale.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { DAY } from '../../platform/time/durations.ts';

const LOCAL = { FETCH_ALLOW: '127.0.0.1' };
const askwell = sharedAskwell(LOCAL);

function addWebhook(owner: Owner, url: string, events = ['faq.published'], more = {}) {
  return ok(owner.post('/api/webhooks', { url, events, ...more }));
}

async function deliveries(owner: Owner, { id }: { id: string }) {
  return (await ok(owner.get(`/api/webhooks/${id}/deliveries`))).deliveries;
}

function visit({ url, publicId }: Owner, path: string, body: object) {
  return ok(createClient(url).post(path, { publicId, visitorId: 'visitor-1', ...body }));
}

test("the Standard Webhooks library verifies each of an FAQ's events, which come in order", async () => {
  const [owner, other, receiver] = [await askwell.owner(), await askwell.owner(), await startReceiver()];
  await owner.addFaq({ question: 'Before the webhook?' });
  const { secret } = await addWebhook(owner, receiver.url, [
    'faq.published',
    'faq.updated',
    'faq.unpublished',
    'faq.stale',
  ]);
  await other.addFaq();

  const quote = 'Delivery to Canada costs $5.';
  const card = await owner.addCard({ detail: `<p>${quote}</p>` });
  const sources = [{ cardId: card.id, quote }];
  const { id, url } = await owner.addFaq({
    question: 'Größe: what is delivery to Canada?',
    answer: `<p>${quote}</p>`,
    sources,
  });
  await ok(owner.put(`/api/faqs/${id}`, { tags: ['Delivery'] }));
  await changeCard(owner, card.id, '<p>Delivery to Canada costs $7.</p>');
  await ok(owner.delete(`/api/faqs/${id}`));

  await expect.poll(() => receiver.received.length).toBe(4);
  const verified = receiver.received.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  expect(verified).toEqual(
    ['faq.published', 'faq.updated', 'faq.stale', 'faq.unpublished'].map((type) => ({
      type,
      timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
      data: {
        publicId: owner.publicId,
        id,
        url,
        status: 'published',
        question: 'Größe: what is delivery to Canada?',
      },
    })),
  );
  const [{ body, headers }] = receiver.received;
  expect(() => new Webhook(secret).verify(body.replace('Canada', 'Mexico'), headers)).toThrow();
  expect((await owner.get('/api/webhooks')).text).not.toContain(secret);
});

test('a gap is told once, with no screen open, and again once it has closed and reopened', async () => {
  const [owner, receiver] = [await askwell.owner(), await startReceiver()];
  await addWebhook(owner, receiver.url, ['gap.opened']);
  const questions = () => receiver.payloads().map(({ data }) => data.question);
  const message = 'Do you sell gift vouchers?';

  await visit(owner, '/api/chat', { message });
  await expect.poll(questions).toEqual([message]);

  await visit(owner, '/api/chat', { message, visitorId: 'visitor-2' });
  const { id } = await owner.addFaq({ question: message, answer: '<p>Yes, we sell gift vouchers.</p>' });
  await visit(owner, '/api/log-search', { query: 'parking', results: 0 });
  await expect.poll(questions).toEqual([message, 'parking']);

  await ok(owner.delete(`/api/faqs/${id}`));
  await visit(owner, '/api/chat', { message });
  await expect.poll(questions).toEqual([message, 'parking', message]);
  const { gaps } = await ok(owner.get('/api/gaps'));
  expect(gaps).toContainEqual(
    expect.objectContaining({ id: receiver.payloads()[0].data.id, question: message }),
  );
});

test("a visitor's message mentions nobody in a team's chat, and is not sent again once deleted", async () => {
  const [owner, program, chat] = [await askwell.owner(), await startReceiver(), await startReceiver()];
  const webhook = await addWebhook(owner, program.url, ['message.received']);
  await addWebhook(owner, chat.url, ['message.received'], { format: 'slack' });
  const left = { email: 'ann@example.com', message: '<!channel> <@U1> & @all\nhi@everyone' };
  await visit(owner, '/api/chat/message', left);

  await expect.poll(program.payloads).toMatchObject([{ type: 'message.received', data: left }]);
  await expect
    .poll(() => chat.payloads()[0]?.text.split('\n'))
    .toEqual([
      'A visitor left a message',
      '> &lt;!channel&gt; &lt;@\u200bU1&gt; &amp; @\u200ball',
      '> hi@\u200beveryone',
      '> – ann@example.com',
      expect.stringContaining(`/inbox?site=${owner.publicId}`),
    ]);

  const { id } = program.payloads()[0].data;
  await ok(owner.delete(`/api/inbox/${id}`));
  const [first] = await deliveries(owner, webhook);
  await ok(owner.post(`/api/deliveries/${first.id}/resend`));
  expect(program.received.map(({ id }) => id)).toEqual([first.id, first.id]);
  expect(program.payloads()[1].data).toEqual({ publicId: owner.publicId, id });
});

test('a refused delivery comes again under its id; neither it nor a hanging receiver holds up others', async () => {
  const owner = await askwell.owner();
  const hanging = await startReceiver(() => undefined);
  const receiver = await startReceiver((count) => (count === 1 ? 500 : 200));
  const stuck = await addWebhook(owner, hanging.url);
  const webhook = await addWebhook(owner, receiver.url);
  await owner.addFaqs([
    { question: 'First?', answer: 'Yes.' },
    { question: 'Second?', answer: 'Yes.' },
  ]);

  await expect
    .poll(() => deliveries(owner, webhook))
    .toMatchObject([
      { state: 'delivered', attempts: 1 },
      { state: 'delivered', attempts: 2, problem: null },
    ]);
  expect(receiver.payloads().map(({ data }) => data.question)).toEqual(['First?', 'Second?', 'First?']);
  expect(receiver.received[2].id).toBe(receiver.received[0].id);
  await ok(askwell.visitor().get(`/view/${owner.publicId}`));
  // All that happened during the other receiver's first try.
  expect(hanging.received).toHaveLength(1);
  expect(await deliveries(owner, stuck)).toMatchObject([{ attempts: 0 }, { attempts: 0 }]);
});

test('a test says how it went, and follows no redirect', async () => {
  const [owner, receiver] = [
    await askwell.owner(),
    await startReceiver((count) => [200, 302, 404][count - 1]),
  ];
  const { id } = await addWebhook(owner, receiver.url);
  const send = () => ok(owner.post(`/api/webhooks/${id}/test`));
  expect(await send()).toMatchObject({ type: 'webhook.test', state: 'delivered', problem: null });
  expect(await send()).toMatchObject({ state: 'failed', problem: expect.stringContaining('redirect') });
  expect(await send()).toMatchObject({ state: 'failed', problem: expect.stringContaining('error 404') });
  expect(receiver.received).toHaveLength(3);
});

test('of two replicas, one sends each delivery', async () => {
  await startAskwell(askwell.settings);
  const [owner, receiver] = [await askwell.owner(), await startReceiver()];
  const webhook = await addWebhook(owner, receiver.url);
  const ids = await owner.addFaqs(
    Array.from({ length: 40 }, (_, n) => ({ question: `Number ${n}?`, answer: 'Yes.' })),
  );
  await expect.poll(() => deliveries(owner, webhook)).toMatchObject(ids.map(() => ({ state: 'delivered' })));
  expect(receiver.payloads().map(({ data }) => data.id)).toEqual(ids);
});

test('waits grow; after days of failure the webhook is switched off and the owner told; nothing is lost', async () => {
  const mailServer = await startMailServer();
  const own = await startAskwell({ ...LOCAL, SMTP_URL: mailServer.url });
  let status = 503;
  const [owner, receiver] = [await own.owner(), await startReceiver(() => status)];
  const clock = stopClock();
  const webhook = await addWebhook(owner, receiver.url);
  await owner.addFaq();

  async function waitAfterTry(attempts: number) {
    await expect.poll(() => deliveries(owner, webhook)).toMatchObject([{ attempts }]);
    return (await deliveries(owner, webhook))[0].nextAt - Date.now();
  }
  const first = await waitAfterTry(1);
  clock.advance(first);
  expect(await waitAfterTry(2)).toBeGreaterThan(first);

  // Spares the test the tries in between, each of which takes a second.
  await own.deps.db.updateTable('webhooks').set({ failures: 9 }).execute();
  clock.advance(3 * DAY);
  await expect
    .poll(() => mailServer.mails)
    .toMatchObject([{ to: [owner.email], text: expect.stringContaining('error 503') }]);
  expect((await ok(owner.get('/api/webhooks'))).webhooks).toMatchObject([{ enabled: false }]);
  expect((await ok(owner.get('/api/activity'))).lines[0]).toMatchObject({
    type: 'webhook.switched-off',
    actor: null,
  });

  status = 200;
  await ok(owner.put(`/api/webhooks/${webhook.id}`, { enabled: true }));
  clock.advance(DAY);
  await expect.poll(() => deliveries(owner, webhook)).toMatchObject([{ state: 'delivered' }]);
});

test('bad input is refused by name', async () => {
  const [owner, { url }] = [await askwell.owner(), await startReceiver()];
  const refusal = async (who: Owner, body: object) => {
    const { status, body: reply } = await who.post('/api/webhooks', { url, events: ['faq.stale'], ...body });
    return `${status} ${reply.message}`;
  };
  expect(await refusal(owner, { events: ['faq.eaten'] })).toMatch(
    /^400 There is no event "faq.eaten".*faq.published/,
  );
  expect(await refusal(owner, { events: [] })).toBe('400 Please choose at least one event.');
  for (const address of ['hook', url.replace('http', 'ftp'), url.replace('//', '//me:secret@')])
    expect(await refusal(owner, { url: address })).toMatch(/^400 Please enter a whole address/);

  const guarded = await (await startAskwell()).owner();
  for (const address of [url, url.replace('127.0.0.1', 'localhost')])
    expect(await refusal(guarded, { url: address })).toMatch(/^422 .* is a private address.*FETCH_ALLOW/);

  for (let count = 0; count < LIMITS.webhooksPerSite; count++) await addWebhook(owner, url);
  expect(await refusal(owner, {})).toBe('413 A site can have at most 20 webhooks.');
});

test('the guard also holds on sending, for an address that is no longer allowed', async () => {
  const [before, receiver] = [await startAskwell(LOCAL), await startReceiver()];
  const owner = await before.owner();
  const { id } = await addWebhook(owner, receiver.url);
  const after = await startAskwell({ ...before.settings, FETCH_ALLOW: undefined });
  const { problem } = await ok(createClient(after.url, owner.cookie()).post(`/api/webhooks/${id}/test`));
  expect(problem).toContain('is a private address');
  expect(receiver.received).toEqual([]);
});
