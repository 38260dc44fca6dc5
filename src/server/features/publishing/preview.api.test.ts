import { expect, it, onTestFinished } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Client, ok } from '../../../../test/support/client.ts';
import { startWebsite } from '../../../../test/support/loopback.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { readPage } from '../../../../test/support/public-page.ts';

const askwell = sharedAskwell({ FETCH_ALLOW: '127.0.0.0/8' });

function preview(client: Client, settings: object) {
  return readPage(client, `/api/preview?${new URLSearchParams({ settings: JSON.stringify(settings) })}`);
}

it('shows unsaved settings to the member alone, and saves nothing', async () => {
  const owner = await askwell.owner();
  await owner.addFaq();
  const { url } = await ok(owner.upload('/api/images', 'logo.png', PNG));

  const page = await preview(owner, {
    pageName: 'Hilfe',
    darkMode: true,
    logo: url,
    banner: '/banners/tide.svg',
  });
  expect([page.texts('h1'), page.questions]).toEqual([['Hilfe'], ['Do you ship to Canada?']]);
  expect(page.attribute('html', 'data-theme')).toBe('dark');
  expect([page.attribute('.logo', 'src'), page.attribute('.backdrop', 'src')]).toEqual([
    url,
    '/banners/tide.svg',
  ]);
  expect(page.headers.get('cache-control')).toBe('private, no-store');
  expect(page.headers.get('content-security-policy')).toContain("frame-ancestors 'self'");

  expect((await readPage(owner, `/view/${owner.publicId}`)).texts('h1')).toEqual(['Help']);
  expect((await preview(askwell.visitor(), {})).status).toBe(401);
});

it('fills an empty page with examples, which visitors never see', async () => {
  const owner = await askwell.owner();
  const page = await preview(owner, { categoryNumber: 1 });
  expect([page.questions.length, page.texts('.pills a').length]).toEqual([3, 2]);
  expect((await readPage(owner, `/view/${owner.publicId}`)).questions).toEqual([]);
});

it("neither downloads a picture nor shows another page's", async () => {
  let downloads = 0;
  const site = await startWebsite((_request, response) => response.end(PNG, () => downloads++));
  onTestFinished(site.close);
  const foreign = await ok((await askwell.owner()).upload('/api/images', 'logo.png', PNG));

  const page = await preview(await askwell.owner(), { banner: `${site.url}/banner.png`, logo: foreign.url });
  expect([page.attribute('.backdrop', 'src'), page.texts('.logo'), downloads]).toEqual([
    '/banners/ripples.svg',
    [],
    0,
  ]);
});

it('names what is wrong with the settings', async () => {
  const owner = await askwell.owner();
  expect((await owner.get('/api/preview?settings={')).body.message).toBe('"settings" must be JSON.');
  const reply = await preview(owner, { accentColor: 'red;background:url(x)' });
  expect([reply.status, reply.body.message]).toEqual([400, 'Please give the accent colour as #rrggbb.']);
});
