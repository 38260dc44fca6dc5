import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SignJWT, UnsecuredJWT } from 'jose';
import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../../test/support/askwell.ts';
import { createClient, type Owner, ok } from '../../../../../test/support/client.ts';
import { stopClock } from '../../../../../test/support/clock.ts';
import { dumpDatabase } from '../../../../../test/support/dump.ts';
import { joinSite } from '../../../../../test/support/sites.ts';
import { temporaryFolder } from '../../../../../test/support/temporary.ts';
import { signingExample } from '../../../../contract/signed-links.ts';
import { DAY, HOUR, MINUTE } from '../../../platform/time/durations.ts';

// That every route is closed is shown in test/guards/visitors.api.test.ts.

const PASSWORD = 'open sesame';
const askwell = sharedAskwell();

async function privateSite(server = askwell) {
  const owner = await server.owner();
  await owner.addFaq();
  await owner.settings({ pageName: 'Staff handbook', access: 'private', accessPassword: PASSWORD });
  return { ...owner, home: `/view/${owner.publicId}` };
}

async function enter({ publicId, url }: Owner, password = PASSWORD) {
  const visitor = createClient(url);
  await ok(visitor.post('/api/access', { publicId, password }));
  return visitor;
}

function sendForm({ publicId, url }: Owner, fields: object, headers = {}) {
  const body = new URLSearchParams({ publicId, ...fields });
  return fetch(`${url}/api/access`, { method: 'POST', body, headers, redirect: 'manual' });
}

const secretOf = async (owner: Owner): Promise<string> =>
  (await ok(owner.get('/api/access/keys'))).linkSecret;

function sign(secret: string, expiry?: string | number) {
  const token = new SignJWT().setProtectedHeader({ alg: 'HS256' });
  return (expiry ? token.setExpirationTime(expiry) : token).sign(new TextEncoder().encode(secret));
}

test('the password opens one site, until it is changed or a month has passed', async () => {
  const clock = stopClock();
  const [site, other] = [await privateSite(), await privateSite()];
  const wrong = await askwell.visitor().post('/api/access', { publicId: site.publicId, password: 'guess' });
  expect([wrong.status, wrong.headers.get('set-cookie')]).toEqual([401, null]);

  const visitor = await enter(site);
  expect((await visitor.get(site.home)).text).toContain('Do you ship to Canada?');
  const renamed = visitor.cookie().replace(site.publicId, other.publicId);
  expect((await createClient(askwell.url, renamed).get(other.home)).status).toBe(401);
  expect((await visitor.get('/api/faqs/counts')).status).toBe(401);

  await site.settings({ pageName: 'Handbook' });
  expect((await visitor.get(site.home)).status).toBe(200);
  await site.settings({ accessPassword: 'another one' });
  expect((await visitor.get(site.home)).status).toBe(401);

  const later = await enter(site, 'another one');
  clock.advance(31 * DAY);
  expect((await later.get(site.home)).status).toBe(401);
});

test('the password is neither returned nor stored, and changes to access are recorded', async () => {
  const site = await privateSite();
  const replies = [
    await site.put('/api/MetaData', { accessPassword: PASSWORD }),
    await site.get(`/api/meta-data?publicId=${site.publicId}`),
    await site.get('/api/activity'),
  ];
  const secret = await secretOf(site);
  for (const { text } of replies)
    expect(text).not.toMatch(new RegExp(`${PASSWORD}|scrypt|accessPassword|${secret}`));
  expect(JSON.stringify(await dumpDatabase(askwell.deps.db, site.publicId))).not.toContain(PASSWORD);
  expect(replies[2].body.lines.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['access.made-private', 'access.password-set']),
  );
  expect((await site.put('/api/MetaData', { accessPassword: 'short' })).body.message).toContain('at least 8');

  await site.settings({ access: 'public' });
  const open = await askwell.visitor().get(site.home);
  expect([open.status, open.headers.get('x-robots-tag')]).toEqual([200, null]);
});

test("the form speaks the site's language, keeps its name back, and leads on only within the host", async () => {
  const site = await privateSite();
  await site.settings({ language: 'de' });
  const form = await askwell.visitor().get(`${site.home}?page=2`);
  expect(form.text).toContain('Diese Seite ist privat');
  expect(form.text).toContain(`name="next" value="${site.home}?page=2"`);
  expect(form.text).not.toContain('Staff handbook');

  const wrong = await sendForm(site, { password: 'guess', next: `${site.home}?page=2` });
  expect([wrong.status, await wrong.text()]).toEqual([401, expect.stringMatching(/stimmt nicht.*page=2/)]);
  const leadsTo = async (next: string) =>
    (await sendForm(site, { password: PASSWORD, next })).headers.get('location');
  expect(await leadsTo(`${site.home}?page=2`)).toBe(`${site.home}?page=2`);
  for (const next of ['https://elsewhere.example/', '/\\elsewhere.example', '/.//elsewhere.example'])
    expect.soft(await leadsTo(next), next).toBe(site.home);

  const signIn = await fetch(`${askwell.url}/api/signin`, {
    method: 'POST',
    body: new URLSearchParams({ email: site.email }),
  });
  expect((await signIn.json()).message).toContain('must be valid JSON');
});

test('members see their own site, and no other', async () => {
  const [site, other] = [await privateSite(), await privateSite()];
  const writer = await joinSite(await askwell.owner(), site, 'writer');
  for (const member of [site, writer]) expect((await member.get(site.home)).status).toBe(200);
  expect((await other.get(site.home)).status).toBe(401);
  expect((await other.get(`/api/faqs?publicId=${site.publicId}`)).status).toBe(401);
});

test('an id that is only right once it is cleaned opens nothing', async () => {
  const { publicId } = await privateSite();
  expect((await askwell.visitor().get(`/api/search?publicId=${publicId}%00&q=ship`)).status).toBe(401);
  expect((await askwell.visitor().post('/api/chat', { publicId })).status).toBe(401);
});

test("the dashboard's example signs a link that opens the site for a while", async () => {
  const site = await privateSite();
  await site.settings({ accessPassword: null });
  const file = join(await temporaryFolder(), 'example.mjs');
  await writeFile(file, signingExample(site.home).replace("'jose'", `'${import.meta.resolve('jose')}'`));
  const { helpLink } = await import(file);
  const clock = stopClock();
  const link = await helpLink(await secretOf(site));

  const visitor = askwell.visitor();
  const { status, headers } = await visitor.get(link);
  expect([status, headers.get('location')]).toEqual([303, site.home]);
  expect((await visitor.get(site.home)).status).toBe(200);

  clock.advance(6 * MINUTE);
  const late = await askwell.visitor().get(link);
  expect([late.status, late.text]).toEqual([401, expect.stringContaining('This link has expired')]);
  expect(late.text).not.toContain('<form');
  expect((await visitor.get(link)).status).toBe(200);
  clock.advance(12 * HOUR);
  expect((await visitor.get(site.home)).status).toBe(401);
});

test('a link that is unsigned, endless or signed with an earlier secret opens nothing', async () => {
  const site = await privateSite();
  const earlier = await sign(await secretOf(site), '1h');
  const visitor = askwell.visitor();
  expect((await visitor.get(`${site.home}?access=${earlier}`)).status).toBe(303);
  const { linkSecret } = await ok(site.post('/api/access/keys/renew'));
  expect((await visitor.get(site.home)).status).toBe(401);

  const unsigned = new UnsecuredJWT().setExpirationTime('1h').encode();
  for (const token of [
    earlier,
    unsigned,
    'nonsense',
    await sign(linkSecret),
    await sign(linkSecret, Date.now()),
  ])
    expect.soft((await visitor.get(`${site.home}?access=${token}`)).status, token).toBe(401);
  expect((await visitor.get(`${site.home}?access=${await sign(linkSecret, '7d')}`)).status).toBe(303);
});

test('wrong guesses are limited', async () => {
  const clock = stopClock();
  const site = await privateSite(await startAskwell({ RATE_LIMITS: 'on' }));
  await enter(site);
  const guesses = await Promise.all(Array.from({ length: 12 }, () => sendForm(site, { password: 'guess' })));
  expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2);

  const refused = await sendForm(site, { password: PASSWORD });
  expect([refused.status, await refused.text()]).toEqual([429, expect.stringContaining('Too many attempts')]);
  await expect(enter(site)).rejects.toThrow('429');
  clock.advance(15 * MINUTE);
  await enter(site);
});
