import { request } from 'node:http';
import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { type Client, createClient, ok, PASSWORD } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { addColleague, addWriter, invitationTo } from '../../../../test/support/colleague.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';
import { addSite, idOf, joinSite, onSite } from '../../../../test/support/sites.ts';
import { LIMITS } from '../../../contract/limits.ts';

const askwell = sharedAskwell();
const confirmed = { password: PASSWORD };
const questions = async (client: Client, query = '') =>
  (await ok(client.get(`/api/faqs${query}`))).map((faq) => faq.question);
const siteIds = async (client: Client) =>
  (await ok(client.get('/api/sites'))).sites.map((site) => site.publicId);

test('a call is about the site of its header, else of its publicId, else the oldest', async () => {
  stopClock();
  const owner = await askwell.owner();
  const second = await addSite(owner, ' Second  shop ');
  const { publicId } = second;
  expect(await ok(owner.get('/api/sites'))).toEqual({
    sites: [
      { publicId: owner.publicId, pageName: 'Help', role: 'owner', owner: owner.email },
      { publicId, pageName: 'Second shop', role: 'owner', owner: owner.email },
    ],
  });

  await ok(owner.post('/api/faqs', { question: 'Unnamed?' }));
  await ok(second.post('/api/faqs', { question: 'Header?' }));
  await ok(owner.post(`/api/faqs?publicId=${publicId}`, { question: 'Query?' }));
  await ok(owner.post('/api/faqs', { question: 'Body?', publicId, status: 'draft' }));
  expect(await questions(owner)).toEqual(['Unnamed?']);
  expect(await questions(second)).toEqual(['Header?', 'Query?', 'Body?']);
  expect(await questions(owner, `?publicId=${publicId}`)).toEqual(['Header?', 'Query?', 'Body?']);
  await ok(owner.get(`/api/unique-visitors/${publicId}`));
  expect((await ok(second.get('/api/session'))).publicId).toBe(publicId);
});

test('two names that disagree are refused, even among own sites', async () => {
  const owner = await askwell.owner();
  const second = await addSite(owner);
  const { publicId } = owner;
  const replies = [
    await second.post('/api/faqs', { question: 'Where?', publicId }),
    await second.get(`/api/faqs?publicId=${publicId}`),
    await owner.post(`/api/faqs?publicId=${second.publicId}`, { question: 'Where?', publicId }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403]);
  expect([await questions(owner), await questions(second)]).toEqual([[], []]);
});

test("somebody else's list of FAQs is the visitor's, whichever site the header names", async () => {
  const [owner, other] = [await askwell.owner(), await askwell.owner()];
  await other.addFaq({ question: 'Published?' });
  await other.addFaq({ question: 'Draft?', status: 'draft' });
  for (const client of [owner, onSite(owner, owner.publicId), onSite(owner, other.publicId)])
    expect(await questions(client, `?publicId=${other.publicId}`)).toEqual(['Published?']);
  expect((await onSite(owner, other.publicId).get('/api/faqs')).status).toBe(403);
});

test('the role is that on the site which the body names', async () => {
  const owner = await askwell.owner();
  const writer = await addWriter(owner);
  const own = await addSite(writer);
  const rename = async (publicId?: string) =>
    (await writer.put('/api/MetaData', { pageName: 'Mine', publicId })).status;
  expect([await rename(own.publicId), await rename(owner.publicId), await rename()]).toEqual([200, 403, 403]);
});

test("an upload goes to the site that its form names, if it is the caller's to change", async () => {
  const [owner, other] = [await askwell.owner(), await askwell.owner()];
  const second = await addSite(owner);
  async function upload(publicId: string) {
    const form = new FormData();
    form.set('publicId', publicId);
    form.set('file', new Blob(['We are open on Sundays.']), 'hours.txt');
    return (await owner.post('/api/content-cards/upload', form)).status;
  }
  expect([await upload(second.publicId), await upload(other.publicId)]).toEqual([200, 403]);
  await joinSite(owner, other, 'writer');
  expect(await upload(other.publicId)).toBe(403);
  const cards = async (client: Client) => (await client.get('/api/content-cards')).text.includes('Sundays');
  expect([await cards(owner), await cards(second), await cards(other)]).toEqual([false, true, false]);
});

test('whoever may not make a call is refused before its body is sent', async () => {
  const writer = await addWriter(await askwell.owner());
  const statusUnsent = (path: string, type: string, cookie = '') =>
    new Promise((resolve, reject) => {
      const headers = { cookie, 'content-type': type, 'content-length': 10_000_000 };
      const call = request(askwell.url + path, { method: 'POST', headers }, ({ statusCode }) => {
        resolve(statusCode);
        call.destroy();
      });
      call.on('error', reject).flushHeaders();
    });
  const form = 'multipart/form-data; boundary=x';
  expect(await statusUnsent('/api/faqs', 'application/json')).toBe(401);
  expect(await statusUnsent('/api/content-cards/upload', form)).toBe(401);
  expect(await statusUnsent('/api/content-cards/upload', form, writer.cookie())).toBe(403);
});

test('a tab of one account can neither write as another nor delete it', async () => {
  const [first, second] = [await askwell.owner('zoë@example.com'), await askwell.owner()];
  const tab = (cookie: string, headers: Record<string, string>) => createClient(askwell.url, cookie, headers);
  const account = { 'Askwell-Account': encodeURIComponent(first.email) };
  await ok(tab(first.cookie(), account).get('/api/session'));

  for (const [headers, status] of [
    [account, 401],
    [{ 'Askwell-Site': first.publicId }, 403],
  ] as const) {
    const stale = tab(second.cookie(), headers);
    expect((await stale.post('/api/faqs', { question: 'Whose?' })).status).toBe(status);
    expect((await stale.post('/api/account/delete', confirmed)).status).toBe(status);
    expect((await stale.delete('/api/account', confirmed)).status).toBe(status);
  }
  expect(await questions(second)).toEqual([]);
});

test('a site needs a name, and an account has at most 50, however fast it asks', async () => {
  const [owner, other] = [await askwell.owner(), await askwell.owner()];
  expect((await owner.post('/api/sites', { pageName: ' ' })).body.message).toBe(
    'Please enter a name for the site.',
  );
  const replies = await Promise.all(
    Array.from({ length: LIMITS.sitesPerAccount + 2 }, () =>
      owner.post('/api/sites', { pageName: 'One more' }),
    ),
  );
  const refused = replies.filter(({ status }) => status !== 200);
  expect(refused.map(({ status }) => status)).toEqual([413, 413, 413]);
  expect(refused[0].body.message).toContain('at most 50 sites');

  const token = await invitationTo(other, owner.email);
  expect((await owner.post('/api/join', { token })).status).toBe(413);
  await ok(owner.get(`/api/join?token=${token}`));
});

test('while sign-ups are closed, only an owner adds a site', async () => {
  const owner = await (await startAskwell({ SIGNUPS: 'closed' })).owner();
  await addSite(owner);
  expect((await (await addColleague(owner)).post('/api/sites', { pageName: 'Mine' })).status).toBe(403);
});

test('deleting a site takes the password, leaves the others, and tells those who worked on it', async () => {
  const [owner, guest] = [await askwell.owner(), await askwell.owner()];
  await owner.addFaq({ question: 'Kept?' });
  const second = await addSite(owner);
  await ok(second.post('/api/faqs', { question: 'Lost?' }));
  const [colleague, guestThere] = [await addColleague(second), await joinSite(guest, second)];
  const path = `/api/sites/${second.publicId}`;

  expect((await owner.delete(path, { password: 'a guess' })).status).toBe(400);
  await ok(owner.delete(path, confirmed));

  for (const [client, status, more] of [
    [second, 403, ''],
    [guestThere, 403, ''],
    [colleague, 401, ' It was your only site, so your account was deleted too.'],
  ] as const) {
    expect(await client.post('/api/faqs', { question: 'Too late?' })).toMatchObject({
      status,
      body: { message: `This site has been deleted by its owner.${more}` },
    });
  }
  expect([await questions(owner), await siteIds(guest)]).toEqual([['Kept?'], [guest.publicId]]);
  const left = JSON.stringify(await dumpDatabase(askwell.deps.db));
  for (const trace of [second.publicId, colleague.email]) expect(left).not.toContain(trace);
});

test('an only site is neither deleted nor left, and no site is left by its owner', async () => {
  const owner = await askwell.owner();
  const colleague = await addColleague(owner);
  const path = `/api/sites/${owner.publicId}`;
  const refusal = (words: string) => ({ status: 409, body: { message: expect.stringContaining(words) } });
  expect(await owner.delete(path, confirmed)).toMatchObject(refusal('your only site'));
  expect(await colleague.post(`${path}/leave`)).toMatchObject(refusal('your only site'));
  await addSite(owner);
  expect(await owner.post(`${path}/leave`)).toMatchObject(refusal('Hand it over'));
  expect((await ok(owner.get('/api/people'))).members).toHaveLength(2);
});

test('of two sites deleted at once, one stays', async () => {
  const owner = await askwell.owner();
  const both = [owner, await addSite(owner)];
  const replies = await Promise.all(
    both.map(({ publicId }) => owner.delete(`/api/sites/${publicId}`, confirmed)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await siteIds(owner)).toHaveLength(1);
});

test('a site is handed over once, and its former owner can then leave', async () => {
  const owner = await askwell.owner();
  const second = await addSite(owner);
  const heirs = [await addColleague(second), await addColleague(second)];
  const paths = await Promise.all(
    heirs.map(async ({ email }) => `/api/colleagues/${await idOf(second, email)}/hand-over`),
  );
  expect((await second.post(paths[0], { password: 'a guess' })).status).toBe(400);

  const statuses = (await Promise.all(paths.map((path) => second.post(path, confirmed)))).map(
    ({ status }) => status,
  );
  expect(statuses.toSorted()).toEqual([200, 403]);
  expect((await ok(second.get('/api/session'))).role).toBe('colleague');

  await ok(owner.post(`/api/sites/${second.publicId}/leave`));
  expect((await second.get('/api/faqs')).body.message).toBe('You have left this site.');
  const { members } = await ok(heirs[statuses.indexOf(200)].get('/api/people'));
  expect(members.map(({ role }) => role).sort()).toEqual(['colleague', 'owner']);
});

test('deleting an account deletes the sites that it owns, and leaves those of others', async () => {
  const [owner, other] = [await askwell.owner(), await askwell.owner()];
  const second = await addSite(owner);
  const colleague = await addColleague(second);
  await joinSite(other, second);
  await ok((await joinSite(owner, other)).post('/api/faqs', { question: 'Left behind?' }));

  await ok(owner.post('/api/account/delete', confirmed));
  for (const { publicId } of [owner, second])
    expect((await askwell.visitor().get(`/api/meta-data?publicId=${publicId}`)).status).toBe(404);
  for (const { email } of [owner, colleague])
    expect((await askwell.visitor().post('/api/signin', { email, ...confirmed })).status).toBe(401);
  expect([await siteIds(other), await questions(other)]).toEqual([[other.publicId], ['Left behind?']]);
});

test('somebody who owns nothing deletes their account, and the site stays', async () => {
  const owner = await askwell.owner();
  const writer = await addWriter(owner);
  expect((await writer.delete('/api/account', { password: 'a guess' })).status).toBe(400);
  await ok(writer.delete('/api/account', confirmed));
  expect((await ok(owner.get('/api/people'))).members).toMatchObject([{ email: owner.email }]);
  await askwell.owner(writer.email);
});

test("every change of a site's people is on its record", async () => {
  const [owner, guest] = [await askwell.owner('a@example.com'), await askwell.owner('b@example.com')];
  const site = await addSite(owner, 'Second');
  const { id } = await ok(site.post('/api/invitations', { invitee: 'c@example.com' }));
  await ok(site.delete(`/api/invitations/${id}`));
  await addColleague(site, 'd@example.com');
  await ok(site.delete(`/api/colleagues/${await idOf(site, 'd@example.com')}`));
  await joinSite(guest, site);
  const path = `/api/colleagues/${await idOf(site, guest.email)}`;
  await ok(site.put(path, { role: 'writer' }));
  await ok(site.post(`${path}/hand-over`, confirmed));
  await ok(site.post(`/api/sites/${site.publicId}/leave`));

  const events = (await dumpDatabase(askwell.deps.db, site.publicId)).events.map((row) => JSON.parse(row));
  expect(
    events
      .sort((a, b) => a.id - b.id)
      .map(({ actor, type, label, detail }) =>
        `${actor} ${type} ${label} ${detail ?? ''}`.trim().replaceAll('@example.com', ''),
      ),
  ).toEqual([
    'a site.created Second',
    'a person.invited c colleague',
    'a person.uninvited c',
    'a person.invited d colleague',
    'd person.joined d colleague',
    'a person.removed d',
    'a person.invited b colleague',
    'b person.joined b colleague',
    'a person.made-writer b',
    'a person.made-owner b',
    'a person.left a',
  ]);
});
