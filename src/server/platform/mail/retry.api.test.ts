import { expect, test } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { startMailServer, tokenIn } from '../../../../test/support/mail-server.ts';
import { MINUTE } from '../time/durations.ts';

async function withFailingMail(failures: number) {
  const clock = stopClock();
  const { url, mails } = await startMailServer({ failures });
  const askwell = await startAskwell({ SMTP_URL: url });
  const owner = await askwell.owner();
  async function waitOutRetries() {
    async function jobsLeft() {
      const jobs = await ok(owner.get('/api/jobs'));
      if (jobs.every(({ state }) => state === 'queued')) clock.advance(30 * MINUTE);
      askwell.deps.signals.emit('jobsChanged');
      return jobs;
    }
    await expect.poll(jobsLeft).toEqual([]);
  }
  return { owner, visitor: askwell.visitor(), mails, waitOutRetries };
}

test('a reset link is mailed although the mail server fails once', async () => {
  const { owner, visitor, mails, waitOutRetries } = await withFailingMail(1);
  await ok(visitor.post('/api/forgot-password', { email: owner.email }));
  await waitOutRetries();
  expect(mails).toHaveLength(1);
  await ok(
    visitor.post('/api/reset-password', { token: tokenIn(mails[0].text), password: 'a new password' }),
  );
});

test.each([
  [4, 1],
  [5, 0],
])("after %i failures, %i mail tells of a visitor's message", async (failures, sent) => {
  const { owner, visitor, mails, waitOutRetries } = await withFailingMail(failures);
  const { publicId } = owner;
  await ok(
    visitor.post('/api/chat/message', { publicId, email: 'visitor@example.com', message: 'Is it vegan?' }),
  );
  await waitOutRetries();
  expect(mails.map(({ text }) => text)).toEqual(
    Array(sent).fill(expect.stringContaining(`/inbox?site=${publicId}`)),
  );
  expect((await ok(owner.get('/api/inbox'))).messages).toHaveLength(1);
});
