import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../../test/support/client.ts';
import { jpegOf } from '../../../../../test/support/pictures.ts';

// That the files work on a real host is shown in test/browser/static-site.spec.ts.

const askwell = sharedAskwell();

async function exported(owner: Owner, more = '') {
  const reply = await fetch(`${askwell.url}/api/export?format=site${more}`, {
    headers: { cookie: owner.cookie() },
  });
  expect(reply.headers.get('content-type')).toBe('application/zip');
  return unzipSync(new Uint8Array(await reply.arrayBuffer()));
}

const upload = async (owner: Owner): Promise<string> =>
  (await ok(owner.upload('/api/images', 'a.jpg', jpegOf(99)))).url;

test('it holds the pictures that visitors see, and none that they may not', async () => {
  const [owner, open, closed] = [await askwell.owner(), await askwell.owner(), await askwell.owner()];
  const [shown, drafted, borrowed, secret] = [
    await upload(owner),
    await upload(owner),
    await upload(open),
    await upload(closed),
  ];
  await closed.settings({ access: 'private' });
  await owner.addFaq({
    answer: `<img src="${shown}"><p>See ${borrowed}, ${secret} and /assets/none.js.</p>`,
  });
  await owner.addFaq({ question: 'Later?', answer: `<img src="${drafted}">`, status: 'draft' });

  const pictures = Object.keys(await exported(owner)).filter((name) => name.startsWith('uploads/'));
  expect(pictures.map((name) => `/${name}`).sort()).toEqual([shown, borrowed].sort());
});

test('told where it will lie, it has canonical links and a sitemap, and otherwise names no host', async () => {
  const owner = await askwell.owner();
  await owner.addFaq();
  const anywhere = await exported(owner);
  expect(anywhere['sitemap.xml']).toBeUndefined();
  expect(strFromU8(anywhere['index.html'])).not.toContain('localhost');

  const placed = await exported(owner, '&url=example.com/help/');
  expect(strFromU8(placed['sitemap.xml'])).toContain('<loc>https://example.com/help/');
  expect(strFromU8(placed['index.html'])).toContain('rel="canonical" href="https://example.com/help/');
  expect((await owner.get('/api/export?format=site&url=ftp://example.com')).status).toBe(400);
});
