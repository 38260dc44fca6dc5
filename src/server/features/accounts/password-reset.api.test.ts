import { expect, test } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { createClient, ok, PASSWORD } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { startMailServer, tokenIn } from '../../../../test/support/mail-server.ts';
import { HOUR } from '../../platform/time/durations.ts';

const password = 'a brand new password';

async function withMail(settings = {}) {
  const { url, mails } = await startMailServer();
  const askwell = await startAskwell({ SMTP_URL: url, MAIL_FROM: 'help@example.com', ...settings });
  const owner = await askwell.owner();
  const visitor = askwell.visitor();
  async function askForLink() {
    const before = mails.length;
    await ok(visitor.post('/api/forgot-password', { email: owner.email.toUpperCase() }));
    await expect.poll(() => mails.length).toBe(before + 1);
    return tokenIn(mails[before].text);
  }
  return { owner, visitor, mails, askForLink };
}

test('a mailed link sets the password once, and ends other sessions and links', async () => {
  const { owner, visitor, mails, askForLink } = await withMail();
  const earlier = await askForLink();
  const token = await askForLink();
  expect(mails[0]).toEqual({ to: [owner.email], text: expect.stringContaining('From: help@example.com') });

  expect((await visitor.post('/api/reset-password', { token, password: 'short' })).status).toBe(400);
  await ok(visitor.post('/api/reset-password', { token, password }));
  expect((await visitor.get('/api/session')).body.email).toBe(owner.email);
  expect((await owner.get('/api/session')).status).toBe(401);

  for (const used of [token, earlier]) {
    expect((await visitor.post('/api/reset-password', { token: used, password: PASSWORD })).status).toBe(400);
  }
  expect((await owner.post('/api/signin', { email: owner.email, password: PASSWORD })).status).toBe(401);
  expect((await owner.post('/api/signin', { email: owner.email, password })).status).toBe(200);
});

test('a sign-in with the old password that is under way does not outlast the reset', async () => {
  const { owner, visitor, askForLink } = await withMail({ RATE_LIMITS: 'off' });
  const token = await askForLink();
  const clients = [createClient(owner.url), createClient(owner.url)];
  const signingIn = clients.map(async (client) => {
    while ((await client.post('/api/signin', { email: owner.email, password: PASSWORD })).status === 200);
  });
  await Promise.all([ok(visitor.post('/api/reset-password', { token, password })), ...signingIn]);
  for (const client of clients) expect((await client.get('/api/session')).status).toBe(401);
});

test('of two changes of password at once, the one that is acknowledged holds', async () => {
  const { owner, visitor } = await withMail();
  const passwords = [password, 'another new password'];
  const replies = await Promise.all(
    passwords.map((newPassword) => owner.post('/api/account/password', { password: PASSWORD, newPassword })),
  );
  const acknowledged = passwords.filter((_, index) => replies[index].status === 200);
  expect(acknowledged).toHaveLength(1);
  await ok(visitor.post('/api/signin', { email: owner.email, password: acknowledged[0] }));
});

test('a reset ends a lockout by wrong passwords', async () => {
  stopClock();
  const { owner, visitor, askForLink } = await withMail({ RATE_LIMITS: 'on' });
  const signIn = async (password: string) =>
    (await visitor.post('/api/signin', { email: owner.email, password })).status;
  await Promise.all(Array.from({ length: 10 }, () => signIn('a guess')));
  expect(await signIn(PASSWORD)).toBe(429);
  await ok(visitor.post('/api/reset-password', { token: await askForLink(), password }));
  expect(await signIn(password)).toBe(200);
});

test('a link expires after an hour', async () => {
  const clock = stopClock();
  const { visitor, askForLink } = await withMail();
  const token = await askForLink();
  clock.advance(HOUR);
  expect((await visitor.post('/api/reset-password', { token, password })).body.message).toContain('expired');
});

test('an unknown address gets the same answers and no mail', async () => {
  stopClock();
  const { owner, visitor, mails } = await withMail({ RATE_LIMITS: 'on' });
  async function askSixTimes(email: string) {
    const answers = [];
    for (let time = 0; time < 6; time++)
      answers.push((await visitor.post('/api/forgot-password', { email })).body);
    return answers;
  }
  const unknown = await askSixTimes('nobody@example.com');
  expect(await askSixTimes(owner.email)).toEqual(unknown);
  expect(unknown.map((answer) => answer.code ?? answer.mail)).toEqual([
    ...Array(5).fill(true),
    'rate_limited',
  ]);
  await expect.poll(() => ok(owner.get('/api/jobs'))).toEqual([]);
  expect(new Set(mails.flatMap((mail) => mail.to))).toEqual(new Set([owner.email]));
});

test('without a mail server every address is told so, and how to reset', async () => {
  const { owner, visitor } = await startAskwell();
  const known = await visitor().post('/api/forgot-password', { email: (await owner()).email });
  const unknown = await visitor().post('/api/forgot-password', { email: 'nobody@example.com' });
  expect(known.body).toMatchObject({
    mail: false,
    message: expect.stringContaining('askwell reset-password'),
  });
  expect(unknown.text).toBe(known.text);
});
