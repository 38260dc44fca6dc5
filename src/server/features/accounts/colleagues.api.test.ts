import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok, PASSWORD } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { addColleague, addWriter, invitationTo } from '../../../../test/support/colleague.ts';
import { freePort } from '../../../../test/support/loopback.ts';
import { startMailServer, tokenIn } from '../../../../test/support/mail-server.ts';
import { idOf, joinSite } from '../../../../test/support/sites.ts';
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
    owner: owner.email,
    role: 'colleague',
    hasAccount: false,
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

test('a new person needs a proper password, and the link outlasts the mistake', async () => {
  const token = await invitationTo(await askwell.owner(), 'new@example.com', 'writer');
  for (const password of [undefined, 'short']) {
    expect((await askwell.visitor().post('/api/join', { token, password })).body.message).toContain(
      'at least 8',
    );
  }
  expect(await ok(askwell.visitor().post('/api/join', { token, password: PASSWORD }))).toMatchObject({
    role: 'writer',
  });
});

test('a person who has an account joins while signed in, and keeps their own site', async () => {
  const [owner, guest] = [await askwell.owner(), await askwell.owner()];
  await joinSite(guest, owner, 'writer');
  expect((await ok(guest.get('/api/sites'))).sites).toMatchObject([
    { publicId: guest.publicId, role: 'owner' },
    { publicId: owner.publicId, role: 'writer', owner: owner.email },
  ]);
  expect((await ok(owner.get('/api/people'))).members[1]).toMatchObject({ onlySite: false });
  expect((await owner.post('/api/invitations', { invitee: guest.email })).status).toBe(409);
});

test('a link alone neither opens an existing account nor sets its password', async () => {
  const [owner, guest] = [await askwell.owner(), await askwell.owner()];
  const token = await invitationTo(owner, guest.email);
  expect(await ok(owner.get(`/api/join?token=${token}`))).toMatchObject({ hasAccount: true });
  for (const holder of [owner, askwell.visitor()]) {
    for (const password of [undefined, 'chosen by the inviter']) {
      const { status, headers } = await holder.post('/api/join', { token, password });
      expect([status, headers.get('set-cookie')]).toEqual([401, null]);
    }
  }
  const elsewhere = askwell.visitor();
  expect(await ok(elsewhere.post('/api/join', { token, password: PASSWORD }))).toEqual({
    email: guest.email,
    publicId: owner.publicId,
    role: 'colleague',
  });
  expect((await ok(elsewhere.get('/api/sites'))).sites).toHaveLength(2);
});

test('a removed person who has another site is told so, keeps it, and can be invited again', async () => {
  const [owner, guest] = [await askwell.owner(), await askwell.owner()];
  const there = await joinSite(guest, owner);
  await ok(owner.delete(`/api/colleagues/${await idOf(owner, guest.email)}`));
  for (const reply of [
    await there.get('/api/faqs'),
    await there.post('/api/faqs', { question: 'Still here?' }),
  ])
    expect([reply.status, reply.body.message]).toEqual([
      403,
      'You were removed from this site by its owner.',
    ]);
  await guest.addFaq();
  await joinSite(guest, owner);
  await ok(there.get('/api/faqs'));
});

test('a new role holds from the next call', async () => {
  const owner = await askwell.owner();
  const writer = await addWriter(owner);
  const rename = async () => (await writer.put('/api/MetaData', { pageName: 'Mine' })).status;
  const path = `/api/colleagues/${await idOf(owner, writer.email)}`;
  expect(await rename()).toBe(403);
  await ok(owner.put(path, { role: 'colleague' }));
  expect(await rename()).toBe(200);
  expect((await owner.put(path, { role: 'owner' })).status).toBe(400);
  expect(
    (await owner.put(`/api/colleagues/${await idOf(owner, owner.email)}`, { role: 'writer' })).status,
  ).toBe(404);
});

test('a removed colleague is signed out, and the history still names them', async () => {
  const owner = await askwell.owner();
  const colleague = await addColleague(owner);
  const { id } = await owner.addFaq();
  await ok(colleague.put(`/api/faqs/${id}`, { answer: 'Yes, in 3 days.' }));

  const { members } = await ok(owner.get('/api/people'));
  expect(members[1].onlySite).toBe(true);
  expect((await owner.delete(`/api/colleagues/${members[0].id}`)).status).toBe(404);
  await ok(owner.delete(`/api/colleagues/${members[1].id}`));
  expect(await colleague.get('/api/session')).toMatchObject({
    status: 401,
    body: {
      code: 'signed_out',
      message:
        'You were removed from this site by its owner. It was your only site, so your account was deleted too.',
    },
  });
  expect((await colleague.post('/api/signin', { email: colleague.email, password: PASSWORD })).status).toBe(
    401,
  );
  expect(await ok(owner.get(`/api/faqs/${id}/history`))).toMatchObject([
    { author: colleague.email },
    { author: owner.email },
  ]);
});
