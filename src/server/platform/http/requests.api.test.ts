import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { buildAskwell } from '../../app.ts';

const askwell = sharedAskwell();

test('health answers', async () => {
  expect((await ok(askwell.visitor().get('/api/health'))).status).toBe('ok');
});

test.each([
  ['broken JSON', '/api/signin', { body: '{"email":', headers: { 'content-type': 'application/json' } }, 400],
  ['a form', '/api/signin', { body: new URLSearchParams({ email: 'a' }) }, 400],
  ['a prototype in JSON', '/api/signin', { body: '{"__proto__":{"a":1}}' }, 400],
  ['a large body without a session', '/api/signin', { body: ' '.repeat(70_000) }, 413],
  ['a broken escape', '/api/faqs/%E0%A4%A', { method: 'GET' }, 400],
  ['an unknown call', '/api/nothing', {}, 404],
  ['a missing file', '/assets/nothing.js', { method: 'GET' }, 404],
])('%s gets a code and a message', async (_name, path, request, status) => {
  const response = await fetch(askwell.url + path, { method: 'POST', ...request });
  expect([response.status, await response.json()]).toEqual([
    status,
    { code: expect.any(String), message: expect.stringMatching(/\.$/) },
  ]);
});

test('a route without an access level stops start-up', async () => {
  const { app } = await buildAskwell(askwell.deps.config);
  expect(() => app.get('/api/forgotten', () => 'open')).toThrow('declares no permission');
  await app.close();
});
