import { expect, onTestFinished, test } from 'vitest';
import { startAskwell } from '../support/askwell.ts';
import { ok, PASSWORD } from '../support/client.ts';
import { atHost } from '../support/hosts.ts';
import { freePort } from '../support/loopback.ts';
import { startNameServer } from '../support/name-server.ts';
import { findCaddy, skipping } from '../support/outside-parts.ts';
import { startCaddy } from '../support/own-servers.ts';

const caddy = findCaddy();
if (!caddy) skipping('the test of an own domain', 'Install Caddy.');

test.runIf(caddy)("the manual's Caddyfile gets certificates for proved domains only", async () => {
  const dns = await startNameServer();
  onTestFinished(() => void dns.close());
  const port = await freePort();
  const askwell = await startAskwell({
    PUBLIC_URL: `https://askwell.example.com:${port}`,
    TRUST_PROXY: '127.0.0.1',
    SIGNUPS: 'open',
    DNS_SERVERS: dns.address,
  });
  const authority = await startCaddy(caddy as string, port, Number(new URL(askwell.url).port));
  const at = (host: string) => atHost(`https://127.0.0.1:${port}`, host, authority);
  await askwell.owner();
  const { publicId, ...owner } = await askwell.owner();
  await owner.addFaq();
  const domain = 'hilfe.xn--bcher-kva.example.com';
  const site = at(domain);

  expect((await at('askwell.example.com').get('/')).text).toContain('id="root"');
  await ok(owner.put('/api/domains/setup', { domain: 'hilfe.bücher.example.com' }));
  await expect(site.get('/')).rejects.toThrow(/alert/i);

  const { records } = (await ok(owner.get('/api/domains/setup'))).setup;
  dns.records.push(...records.map(({ type, name, value }) => ({ type, name, data: value })));
  await owner.settings({ domain });
  const { text } = await site.get('/');
  expect(text).toContain('Do you ship to Canada?');
  expect(text).toContain(`<link rel="canonical" href="https://${domain}:${port}/"`);
  expect((await site.get('/settings', { accept: 'text/html' })).status).toBe(404);

  await owner.settings({ access: 'private', accessPassword: PASSWORD });
  const chat = { publicId, visitorId: 'v', message: 'Do you ship to Canada?' };
  expect((await site.post('/api/chat', chat)).status).toBe(401);
  const pass = (await site.post('/api/access', { publicId, password: PASSWORD })).headers.get('set-cookie');
  expect(pass).toMatch(/HttpOnly; Secure/);
  const events = await site.post('/api/chat', chat, {
    cookie: `${pass?.split(';')[0]}`,
    accept: 'text/event-stream',
  });
  expect(events.text).toMatch(/event: done\n.*5 days/);
});
