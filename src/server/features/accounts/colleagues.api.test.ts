import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok, PASSWORD } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { addColleague } from '../../../../test/support/colleague.ts';
import { freePort } from '../../../../test/support/loopback.ts';
import { startMailServer, tokenIn } from '../../../../test/support/mail-server.ts';
import { DAY } from '../../platform/time/durations.ts';

const askwell = sharedAskwell();
const invite = (owner: Owner, invitee: string) => ok(owner.post('/api/invitations', { invitee }));
const join = async ({ link }: { link: string }) =>
  (await askwell.visitor().post('/api/join', { token: tokenIn(link), password: PASSWORD })).status;

test('a mailed invitation lets a colleague in, although sign-ups are closed', async () => {
  const { url, mails } = await startMailServer();
  const closed = await startAskwell({ SIGNUPS: 'closed', SMTP_URL: url });
  const owner = await closed.owner();
  expect(await invite(owner, ' Sales@Example.com')).toMatchObject({
    email: 'sales@example.com',
    mailed: true,
  });
  expect(mails[0].to).toEqual(['sales@example.com']);

  const token = tokenIn(mails[0].text);
  const colleague = closed.visitor();
  expect(await ok(colleague.get(`/api/join?token=${token}`))).toEqual({
    email: 'sales@example.com',
    pageName: 'Help',
  });
  expect(await ok(colleague.post('/api/join', { token, password: PASSWORD }))).toEqual({
    email: 'sales@example.com',
    publicId: owner.publicId,
    role: 'colleague',
  });
  expect(await ok(owner.get('/api/people'))).toMatchObject({
    members: [
      { email: owner.email, role: 'owner' },
      { email: 'sales@example.com', role: 'colleague' },
    ],
    invitations: [],
  });
});

test('when the mail server is down, the owner still gets the link', async () => {
  const { owner } = await startAskwell({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
  expect(await invite(await owner(), 'a@example.com')).toMatchObject({
    mailed: false,
    link: expect.stringContaining('/join?token='),
  });
});

test('a link works once, also when it is opened twice at the same moment', async () => {
  const invitation = await invite(await askwell.owner(), 'once@example.com');
  expect((await Promise.all([join(invitation), join(invitation)])).sort()).toEqual([200, 404]);
});

test('a link ends when it is replaced, withdrawn or a week old', async () => {
  const clock = stopClock();
  const owner = await askwell.owner();
  const replaced = await invite(owner, 'late@example.com');
  const late = await invite(owner, 'late@example.com');
  const withdrawn = await invite(owner, 'withdrawn@example.com');
  await ok(owner.delete(`/api/invitations/${withdrawn.id}`));
  expect((await ok(owner.get('/api/people'))).invitations).toEqual([
    { id: late.id, email: late.email, role: 'colleague', expiresAt: late.expiresAt },
  ]);
  expect([await join(replaced), await join(withdrawn)]).toEqual([404, 404]);
  clock.advance(7 * DAY);
  expect(await join(late)).toBe(404);
});

test('an address that has an account cannot be invited or taken over', async () => {
  const owner = await askwell.owner();
  const invitation = await invite(owner, 'own-page@example.com');
  const other = await askwell.owner('own-page@example.com');
  expect(await join(invitation)).toBe(409);
  expect((await owner.post('/api/invitations', { invitee: other.email })).status).toBe(409);
  expect((await ok(other.get('/api/session'))).publicId).toBe(other.publicId);
});

test('a removed colleague is signed out, and the history still names them', async () => {
  const owner = await askwell.owner();
  const colleague = await addColleague(owner);
  const { id } = await owner.addFaq();
  await ok(colleague.put(`/api/faqs/${id}`, { answer: 'Yes, in 3 days.' }));

  const { members } = await ok(owner.get('/api/people'));
  expect((await owner.delete(`/api/colleagues/${members[0].id}`)).status).toBe(404);
  await ok(owner.delete(`/api/colleagues/${members[1].id}`));
  expect((await colleague.get('/api/session')).status).toBe(401);
  expect((await colleague.post('/api/signin', { email: colleague.email, password: PASSWORD })).status).toBe(
    401,
  );
  expect(await ok(owner.get(`/api/faqs/${id}/history`))).toMatchObject([
    { author: colleague.email },
    { author: owner.email },
  ]);
});
