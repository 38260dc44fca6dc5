import { OpenAPIClientAxios } from 'openapi-client-axios';
import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { addColleague, addWriter, invitationTo } from '../../../../test/support/colleague.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';
import { addSite, idOf, joinSite } from '../../../../test/support/sites.ts';
import { addProgram } from '../../../../test/support/tokens.ts';
import { HOUR, MINUTE } from '../../platform/time/durations.ts';

const askwell = sharedAskwell();
const FAQ = { question: 'Do you deliver?', answer: '<p>On Fridays.</p>' };

function refusal(status: number, message: string) {
  return { status, body: { message: expect.stringContaining(message) } };
}

test('a client generated from the OpenAPI document creates and reads an FAQ', async () => {
  const { headers } = await addProgram(await askwell.owner(), 'write');
  const definition = await ok(askwell.visitor().get('/api/openapi.json'));
  const { paths } = await new OpenAPIClientAxios({
    definition,
    withServer: { url: askwell.url },
    axiosConfigDefaults: { headers, proxy: false },
  }).init();

  const made = await paths['/api/faqs'].post(null, FAQ);
  expect((await paths['/api/faqs/{id}'].get({ id: made.data.id })).data).toMatchObject(FAQ);
  expect(definition.components.securitySchemes.token).toMatchObject({ type: 'http', scheme: 'bearer' });
  expect(definition.paths['/api/faqs'].post).toMatchObject({
    security: [{ session: [] }, { token: [] }],
    'x-token-scope': 'write',
  });
  expect(definition.paths['/api/tokens'].post.security).toEqual([{ session: [] }]);
});

test('a token is shown once, stored as a hash, and listed with its last use', async () => {
  const owner = await askwell.owner();
  const program = await addProgram(owner, 'read');
  const listed = async () => (await ok(owner.get('/api/tokens'))).tokens[0];
  expect(await listed()).toMatchObject({
    name: 'Shop app',
    scope: 'read',
    madeBy: owner.email,
    lastUsedAt: null,
  });

  await ok(program.get('/api/faqs'));
  await expect.poll(async () => (await listed()).lastUsedAt).not.toBeNull();
  const stored = await dumpDatabase(askwell.deps.db, owner.publicId);
  expect(stored.api_tokens).toHaveLength(1);
  expect(JSON.stringify([stored, await listed()])).not.toContain(program.token.slice(-20));
});

test('a token is for the site on which it was made', async () => {
  const owner = await askwell.owner();
  const second = await addSite(owner);
  const program = await addProgram(second, 'write');
  await ok(program.post('/api/faqs', FAQ));

  expect(await ok(second.get('/api/faqs'))).toHaveLength(1);
  expect(await owner.faqs()).toEqual([]);
  expect(await program.post('/api/faqs', { ...FAQ, publicId: owner.publicId })).toMatchObject(
    refusal(403, 'for another site'),
  );
});

test('a revoked, ended or mistyped token is told so, even beside a good cookie', async () => {
  const clock = stopClock();
  const owner = await askwell.owner();
  const revoked = await addProgram(owner, 'read');
  const ending = await addProgram(owner, 'read', { expiresAt: new Date(Date.now() + HOUR).toISOString() });
  await ok(owner.delete(`/api/tokens/${revoked.id}`));
  await ok(ending.get('/api/gaps'));
  clock.advance(HOUR);

  for (const path of ['/api/gaps', `/api/faqs?publicId=${owner.publicId}`]) {
    expect(await owner.get(path, revoked.headers)).toMatchObject(refusal(401, 'revoked'));
    expect(await ending.get(path)).toMatchObject(refusal(401, 'The token "Shop app" ended at'));
  }
  const mistyped = await askwell.visitor().get('/api/gaps', { authorization: 'Bearer nonsense' });
  expect(mistyped).toMatchObject(refusal(401, 'not copied whole'));
  expect(mistyped.headers.get('www-authenticate')).toContain('Bearer');
});

test("a proxy's own Authorization header leaves the session alone", async () => {
  const owner = await askwell.owner();
  for (const authorization of ['Basic b3duZXI6cHc=', 'Bearer from.a.proxy'])
    expect((await owner.get('/api/session', { authorization })).status).toBe(200);
});

test('a token follows its maker down to writer, ends when they go, and stays ended if they come back', async () => {
  const [owner, person] = [await askwell.owner(), await askwell.owner()];
  const program = await addProgram(await joinSite(person, owner), 'write');
  const colleague = `/api/colleagues/${await idOf(owner, person.email)}`;
  await ok(program.post('/api/faqs', FAQ));

  await ok(owner.put(colleague, { role: 'writer' }));
  expect((await program.post('/api/faqs', FAQ)).status).toBe(403);
  await ok(program.post('/api/faqs', { ...FAQ, status: 'draft' }));

  await ok(owner.delete(colleague));
  await joinSite(person, owner);
  expect(await program.get('/api/faqs')).toMatchObject(refusal(401, 'its maker has left'));
});

test('the owner sees and revokes all tokens, the others their own', async () => {
  const owner = await askwell.owner();
  const writer = await addWriter(owner);
  const [owners, writers] = [await addProgram(owner, 'write'), await addProgram(writer, 'read')];

  expect((await ok(writer.get('/api/tokens'))).tokens).toMatchObject([{ id: writers.id }]);
  expect((await writer.delete(`/api/tokens/${owners.id}`)).status).toBe(404);
  await ok(owner.delete(`/api/tokens/${writers.id}`));
  expect((await ok(owner.get('/api/tokens'))).tokens).toMatchObject([{ id: owners.id }]);
});

test("an owner's token opens their private site, and cannot make it public or join another", async () => {
  const owner = await askwell.owner();
  await owner.settings({ access: 'private', accessPassword: PASSWORD });
  const [program, strangers] = [
    await addProgram(owner, 'write'),
    await addProgram(await askwell.owner(), 'write'),
  ];
  const search = `/api/search?publicId=${owner.publicId}&q=deliver`;

  expect([(await program.get(search)).status, (await strangers.get(search)).status]).toEqual([200, 401]);
  await ok(program.put('/api/MetaData', { pageName: 'Renamed' }));
  expect(await program.put('/api/MetaData', { access: 'public' })).toMatchObject(
    refusal(403, 'A token reaches'),
  );
  const token = await invitationTo(await askwell.owner(), owner.email);
  expect((await program.post('/api/join', { token })).status).toBe(403);
});

test('the activity names the token, also in its jobs, and shows a token nothing about people', async () => {
  const owner = await askwell.owner();
  await addColleague(owner);
  await owner.addCard({ detail: '<h2>Do you ship to Canada?</h2><p>We ship to Canada in 5 days.</p>' });
  const program = await addProgram(owner, 'write');
  await owner.addFaq(FAQ);
  await ok(program.post('/api/faqs', { ...FAQ, question: 'When is the van here?' }));
  await owner.finish((await ok(program.post('/api/ai/generate-faqs'))).jobId);

  const { lines } = await ok(owner.get('/api/activity'));
  expect(lines.slice(0, 4)).toMatchObject([
    { type: 'faq.created', detail: 'generated', actor: owner.email, token: 'Shop app' },
    { type: 'faq.created', actor: owner.email, token: 'Shop app' },
    { type: 'faq.created', actor: owner.email, token: null },
    { type: 'token.created', label: 'Shop app', detail: 'write' },
  ]);
  expect((await program.get('/api/activity')).text).not.toMatch(/"(?:person|token)\./);
});

test('bad fields and a 21st token are refused by name', async () => {
  const owner = await askwell.owner();
  const make = (fields: object) => owner.post('/api/tokens', { name: 'App', scope: 'read', ...fields });
  expect(await make({ name: ' ' })).toMatchObject(refusal(400, 'enter a name'));
  expect(await make({ scope: 'admin' })).toMatchObject(refusal(400, '"read" or "write"'));
  expect(await make({ expiresAt: 'soon' })).toMatchObject(refusal(400, 'a date such as'));
  expect(await make({ expiresAt: '2020-01-01' })).toMatchObject(refusal(400, 'in the future'));

  await owner.settings({ timeZone: 'Asia/Tokyo' });
  expect((await ok(make({ expiresAt: '2099-01-02' }))).expiresAt).toBe('2099-01-01T15:00:00.000Z');
  const replies = await Promise.all(Array.from({ length: 20 }, () => make({})));
  expect(replies.filter(({ status }) => status !== 200)).toMatchObject([refusal(413, 'at most 20 tokens')]);
});

test('each token has its own rate', async () => {
  const limited = await startAskwell({ RATE_LIMITS: 'on' });
  const clock = stopClock();
  const owner = await limited.owner();
  const [busy, other] = [await addProgram(owner, 'read'), await addProgram(owner, 'read')];
  for (let call = 0; call < 600; call++)
    await limited.app.inject({ url: '/api/jobs', headers: busy.headers });

  expect(await busy.get('/api/jobs')).toMatchObject(refusal(429, 'Too many calls with this token'));
  await ok(other.get('/api/jobs'));
  clock.advance(MINUTE);
  await ok(busy.get('/api/jobs'));
});
