import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { visitChat } from '../../../../test/support/chat.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { startMailServer } from '../../../../test/support/mail-server.ts';

const askwell = sharedAskwell();
const inbox = async (owner: Owner, query = '') => (await ok(owner.get(`/api/inbox?${query}`))).messages;
const counts = (owner: Owner) => ok(owner.get('/api/inbox/counts'));
const idle = async ({ deps }) =>
  (
    await deps.db
      .selectFrom('jobs')
      .select('id')
      .where('name', '=', 'mail-message')
      .where('state', 'in', ['queued', 'running'])
      .execute()
  ).length === 0;

test('a message goes from unread to done, and only its page can touch it', async () => {
  const [owner, other] = [await askwell.owner(), await askwell.owner()];
  const chat = visitChat(owner);
  const { conversationId } = await chat.ask('Do you sell kites?');
  await ok(chat.leaveMessage({ email: ' Ana@Example.com ' }));
  const [message] = await inbox(owner);
  expect(message).toMatchObject({
    email: 'ana@example.com',
    message: 'Do you sell kites?',
    state: 'unread',
    conversationId,
  });
  expect(await counts(owner)).toEqual({ unread: 1, open: 1, done: 0 });

  const path = `/api/inbox/${message.id}`;
  expect([(await other.put(path, { state: 'done' })).status, (await other.delete(path)).status]).toEqual([
    404, 404,
  ]);
  await ok(visitChat(other).leaveMessage({ conversationId }));
  expect(await inbox(other)).toMatchObject([{ conversationId: null }]);

  await ok(owner.put(path, { state: 'done' }));
  expect([await inbox(owner), await inbox(owner, 'folder=done')]).toMatchObject([[], [{ id: message.id }]]);
  await ok(owner.delete(path));
  expect(await counts(owner)).toEqual({ unread: 0, open: 0, done: 0 });
});

test.each([{ email: 'ana' }, { email: 'ana@example.com\r\nBcc: eve@example.com' }, { message: ' ' }])(
  '%j is refused',
  async (fields) => {
    expect((await visitChat(await askwell.owner()).leaveMessage(fields)).status).toBe(400);
  },
);

test('the sample page, which nobody owns, neither offers nor takes a message', async () => {
  const chat = visitChat({ url: askwell.url, publicId: 'sample' } as Owner);
  expect((await chat.ask('Capital of Peru?')).content).toBe('<p>I’m sorry, I don’t know that.</p>');
  expect((await chat.leaveMessage()).status).toBe(403);
});

test('the owner alone gets a mail that replies to the visitor, up to a number a day', async () => {
  stopClock();
  const { url, mails } = await startMailServer();
  const mailing = await startAskwell({ SMTP_URL: url, MAIL_FROM: 'askwell@example.com', RATE_LIMITS: 'on' });
  const owner = await mailing.owner();
  const { leaveMessage } = visitChat(owner);
  await ok(leaveMessage());
  await expect.poll(() => idle(mailing)).toBe(true);
  expect(mails).toMatchObject([
    { to: [owner.email], text: expect.stringMatching(/Reply-To: ana@example.com.*> Do you sell kites\?/s) },
  ]);

  await mailing.deps.db
    .updateTable('counters')
    .set({ count: 50 })
    .where('name', 'like', 'message-mail:%')
    .execute();
  const statuses = [];
  for (let sent = 1; sent < 6; sent++) statuses.push((await leaveMessage()).status);
  expect(statuses).toEqual([200, 200, 200, 200, 429]);
  await expect.poll(() => idle(mailing)).toBe(true);
  expect([mails.length, (await counts(owner)).unread]).toEqual([1, 5]);
});
