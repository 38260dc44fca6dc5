import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { ok, signUp } from '../support/client.ts';
import { startReceiver } from '../support/receiver.ts';
import { temporaryDatabase, temporaryServer } from '../support/temporary.ts';

test('after kill -9, a delivery that was under way comes again with its id, and one not yet begun comes too', async () => {
  const settings = { ...(await temporaryDatabase()), FETCH_ALLOW: '127.0.0.1' };
  const receiver = await startReceiver((count) => (count === 1 ? undefined : 200));
  const killed = await temporaryServer(settings);
  const owner = await signUp(killed.url);
  const { secret } = await ok(owner.post('/api/webhooks', { url: receiver.url, events: ['faq.published'] }));

  await owner.addFaq({ question: 'Under way?' });
  await expect.poll(() => receiver.received.length).toBe(1);
  await owner.addFaq({ question: 'Not yet begun?' });
  await killed.stop('SIGKILL');
  await temporaryServer(settings);

  await expect.poll(() => receiver.received.length).toBe(3);
  expect(
    receiver.received.map(({ body, headers }) => new Webhook(secret).verify(body, headers)),
  ).toMatchObject(['Under way?', 'Under way?', 'Not yet begun?'].map((question) => ({ data: { question } })));
  expect(receiver.received[1].id).toBe(receiver.received[0].id);
});
