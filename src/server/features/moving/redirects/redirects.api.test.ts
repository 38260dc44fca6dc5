import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { importArchive } from '../../../../../test/support/archives.ts';
import { sharedAskwell } from '../../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../../test/support/client.ts';
import { atHost } from '../../../../../test/support/hosts.ts';
import { launch, launchNginx } from '../../../../../test/support/launch.ts';
import { freePort, isListening } from '../../../../../test/support/loopback.ts';
import { findCaddy, findNginx } from '../../../../../test/support/outside-parts.ts';
import { temporaryFolder } from '../../../../../test/support/temporary.ts';
import type { Faq } from '../../../../contract/faqs.ts';
import type { Redirect } from '../../../../contract/moving.ts';

const askwell = sharedAskwell();
const DOMAIN = 'help.example.com';
const ODD = '/Größe & "price" $1 {host} (v2.0);';
const ODD_TARGET = 'https://example.com/a%20b?price=$host&q={host}';
let owner: Owner;
let refunds: Faq;

const add = (redirect: object) => owner.post('/api/redirects', redirect);
async function follow(path: string, url = askwell.url) {
  const { status, headers } = await atHost(url, DOMAIN).get(path);
  return status === 301 ? headers.get('location') : status;
}

beforeAll(async () => {
  owner = await askwell.owner();
  await owner.settings({ domain: DOMAIN });
  await importArchive(owner, {
    'mkdocs.yml': 'site_name: Help',
    'docs/billing/refunds.md': '# Refunds\n\nWithin 30 days.',
    'docs/api/setup.md': '# Setup\n\nOf the API.',
    'docs/api/keys.md': '# Keys\n\nKeep them secret.',
    'docs/setup.md': '# First steps\n\nOf the app.',
    'docs/billing/plans.md': '# Plans\n\nNot yet.',
  });
  const faqs: Faq[] = await owner.faqs();
  refunds = faqs.find(({ slug }) => slug === 'refunds') as Faq;
  await ok(
    owner.post('/api/faqs/publish', { ids: faqs.filter(({ slug }) => slug !== 'plans').map(({ id }) => id) }),
  );
  await ok(add({ path: ODD, url: ODD_TARGET }));
}, 60_000);

test("an article's old path leads to its page on the own domain, once that is published", async () => {
  for (const path of [
    '/billing/refunds',
    '/billing/refunds/',
    '/Billing/refunds.html?from=mail',
    '/billing/refunds/index.html',
  ])
    expect(await follow(path), path).toBe('/refunds');
  expect(await follow(String(await follow('/api/keys')))).toBe('/keys');
  expect((await atHost(askwell.url, DOMAIN).get('/setup')).text).toContain('Of the app.');
  expect([await follow('/billing/plans'), await follow('/billing/other')]).toEqual([404, 404]);
});

test('the owner adds, changes and removes redirects', async () => {
  const faqId = refunds.id;
  await ok(add({ path: 'https://old.example.com/hc/en-us/articles/3601?page=2', faqId }));
  expect(await follow('/hc/en-us/articles/3601-Any-title')).toBe('/refunds');
  await ok(add({ path: '/blog', url: 'example.com/news', replaces: '/hc/en-us/articles/3601' }));
  expect([await follow('/blog'), await follow('/hc/en-us/articles/3601')]).toEqual([
    'http://example.com/news',
    404,
  ]);

  await owner.settings({ languages: ['de'] });
  for (const path of ['/en/articles/77', '/de/articles/78']) {
    await ok(add({ path, faqId }));
    expect(await follow(path)).toMatch(/\/refunds$/);
    await ok(owner.delete(`/api/redirects?path=${path}`));
  }

  const circle = { path: '/round', url: refunds.url.replace('refunds', 'round') };
  const refused = [
    { path: '/Blog/', faqId },
    { path: '/', faqId },
    { path: '/a' },
    { path: '/a', url: 'javascript:go()' },
    circle,
  ];
  expect((await Promise.all(refused.map(add))).map(({ status }) => status)).toEqual([
    409, 400, 400, 400, 400,
  ]);
  await ok(owner.delete('/api/redirects?path=/blog'));
  const { redirects } = await ok(owner.get('/api/redirects'));
  expect(redirects.map(({ path }: Redirect) => path)).toEqual([
    '/api/keys',
    '/api/setup',
    '/billing/plans',
    '/billing/refunds',
    ODD,
    '/setup',
  ]);
});

const SERVERS = {
  nginx: (program: string, folder: string, port: number) =>
    launchNginx(program, folder, `server { listen 127.0.0.1:${port}; include ${folder}/rules; }`),
  async caddy(program: string, folder: string, port: number) {
    const config = join(folder, 'Caddyfile');
    await writeFile(
      config,
      `{\nadmin off\ndefault_bind 127.0.0.1\n}\n:${port} {\nimport rules\nrespond 404\n}\n`,
    );
    const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
    return launch(program, ['run', '--config', config], { env });
  },
};

for (const [format, program] of [
  ['nginx', findNginx()],
  ['caddy', findCaddy()],
] as const) {
  test.runIf(program)(`the downloaded list works in ${format}`, async () => {
    const [folder, port] = [await temporaryFolder(), await freePort()];
    await writeFile(join(folder, 'rules'), (await owner.get(`/api/redirects/export?format=${format}`)).text);
    onTestFinished((await SERVERS[format](program as string, folder, port)).stop);
    await expect.poll(() => isListening(port), { timeout: 20_000 }).toBe(true);
    const at = (path: string) => follow(path, `http://127.0.0.1:${port}`);
    expect([await at('/billing/refunds/'), await at('/billing/refunds2')]).toEqual([refunds.url, 404]);
    expect(decodeURIComponent(String(await at(encodeURI(ODD))))).toBe(decodeURIComponent(ODD_TARGET));
  });
}
