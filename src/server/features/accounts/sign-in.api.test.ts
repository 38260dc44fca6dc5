import { describe, expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { createClient, ok, PASSWORD } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { DAY, MINUTE } from '../../platform/time/durations.ts';

const askwell = sharedAskwell();

test('signing up gives a page and an HttpOnly session', async () => {
  const client = askwell.visitor();
  const { body, headers } = await client.post('/api/signup', {
    email: 'new@example.com',
    password: PASSWORD,
  });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax$/);

  const session = await client.get('/api/session');
  expect(session.body).toEqual({ email: 'new@example.com', publicId: body.publicId, role: 'owner' });
  expect(session.headers.get('cache-control')).toBe('private, no-store');
  expect((await client.get('/api/installation')).body.session).toEqual(session.body);
});

test('the cookie is secure where the address is https', async () => {
  const { visitor } = await startAskwell({ PUBLIC_URL: 'https://help.example.com' });
  const { headers } = await visitor().post('/api/signup', { email: 'a@example.com', password: PASSWORD });
  expect(headers.get('set-cookie')).toContain('Secure');
});

test('addresses ignore case and surrounding spaces', async () => {
  const { publicId } = await askwell.owner('  Shop@Example.COM ');
  const client = askwell.visitor();
  const taken = await client.post('/api/signup', { email: 'shop@example.com', password: PASSWORD });
  expect(taken).toMatchObject({ status: 409, body: { message: expect.stringContaining('already exists') } });

  const signedIn = await client.post('/api/signin', { email: ' SHOP@example.com\t', password: PASSWORD });
  expect(signedIn.body).toMatchObject({ email: 'shop@example.com', publicId });
  expect((await client.get('/api/content-cards/%20Shop%40example.com')).status).toBe(200);
});

test.each([
  [{ email: 'nobody', password: PASSWORD }, 'Please enter a valid email address.'],
  [{ email: 'a@example.com, b@example.com', password: PASSWORD }, 'Please enter a valid email address.'],
  [{ email: 'a@example.com', password: '1234567' }, 'A password needs at least 8 characters.'],
  [{ email: 'a@example.com' }, '"password" is missing.'],
  [{ email: 7, password: PASSWORD }, '"email" must be a string.'],
  [undefined, '"email" is missing.'],
])('sign-up with %j is refused in plain words', async (input, message) => {
  const { status, body } = await askwell.visitor().post('/api/signup', input);
  expect({ status, body }).toEqual({ status: 400, body: { code: 'bad_input', message } });
});

test('a wrong password and an unknown address get the same answer', async () => {
  const { email } = await askwell.owner();
  const wrong = await askwell.visitor().post('/api/signin', { email, password: 'not the password' });
  const unknown = await askwell
    .visitor()
    .post('/api/signin', { email: 'no@example.com', password: PASSWORD });
  expect(wrong.status).toBe(401);
  expect([unknown.status, unknown.text]).toEqual([401, wrong.text]);
});

test('signing out ends the session on the server', async () => {
  const owner = await askwell.owner();
  const copy = createClient(askwell.url, owner.cookie());
  await ok(owner.post('/api/signout'));
  expect((await copy.get('/api/session')).status).toBe(401);
});

test('a session ends after 30 days', async () => {
  const clock = stopClock();
  const owner = await askwell.owner();
  clock.advance(29 * DAY);
  expect((await owner.get('/api/session')).status).toBe(200);
  clock.advance(2 * DAY);
  expect((await owner.get('/api/session')).body.code).toBe('signed_out');
});

test('neither password nor token is stored as it is', async () => {
  const owner = await askwell.owner();
  const { db } = askwell.deps;
  const stored = JSON.stringify([
    await db.selectFrom('users').selectAll().execute(),
    await db.selectFrom('sessions').selectAll().execute(),
  ]);
  expect(stored).not.toContain(PASSWORD);
  expect(stored).not.toContain(owner.cookie().split('=')[1]);
});

test('closed sign-ups admit one account, also when several race for it', async () => {
  const { visitor } = await startAskwell({ SIGNUPS: 'closed' });
  expect((await visitor().get('/api/installation')).body.signupsOpen).toBe(true);
  const replies = await Promise.all(
    ['a', 'b', 'c'].map((name) =>
      visitor().post('/api/signup', { email: `${name}@example.com`, password: PASSWORD }),
    ),
  );
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 403, 403]);
  expect((await visitor().get('/api/installation')).body.signupsOpen).toBe(false);
});

test('writes from a foreign origin are refused', async () => {
  const owner = await askwell.owner();
  const from = async (origin: string) =>
    (await owner.post('/api/faqs', { question: 'Why?' }, { origin })).status;
  expect(await from('https://elsewhere.example')).toBe(403);
  expect(await from('http://127.0.0.1:1')).toBe(403);
  expect(await from('null')).toBe(403);
  expect(await owner.faqs()).toEqual([]);
  expect(await from(askwell.url)).toBe(200);
  expect(await from(askwell.deps.config.publicUrl)).toBe(200);

  const credentials = { email: owner.email, password: PASSWORD };
  const signIn = await askwell
    .visitor()
    .post('/api/signin', credentials, { origin: 'https://elsewhere.example' });
  expect(signIn.status).toBe(403);
});

describe('the limit on sign-in', () => {
  async function afterTenGuesses(settings = {}) {
    const clock = stopClock();
    const { owner, visitor } = await startAskwell({ RATE_LIMITS: 'on', ...settings });
    const { email } = await owner();
    const signIn = (password: string, address: string) =>
      visitor().post('/api/signin', { email, password }, { 'x-forwarded-for': address });
    await ok(signIn(PASSWORD, '192.0.2.1'));
    const guesses = await Promise.all(Array.from({ length: 12 }, () => signIn('a wrong guess', '192.0.2.1')));
    expect(guesses.map((guess) => guess.status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
    return { clock, signIn };
  }

  test('ignores a forwarded header from an untrusted peer, and ends', async () => {
    const { clock, signIn } = await afterTenGuesses();
    const refused = await signIn(PASSWORD, '192.0.2.2');
    expect(refused.body.message).toMatch(/^Too many sign-in attempts\. Please try again in /);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    clock.advance(15 * MINUTE);
    expect((await signIn(PASSWORD, '192.0.2.1')).status).toBe(200);
  });

  test('tells visitors behind a trusted proxy apart', async () => {
    const { signIn } = await afterTenGuesses({ TRUST_PROXY: '127.0.0.1' });
    expect((await signIn(PASSWORD, '192.0.2.2')).status).toBe(200);
    expect((await signIn(PASSWORD, '192.0.2.2, 192.0.2.1')).status).toBe(429);
  });
});
