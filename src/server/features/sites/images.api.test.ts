import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { startWebsite } from '../../../../test/support/loopback.ts';
import { GIF, jpegOf, PNG, pngClaiming, WEBP } from '../../../../test/support/pictures.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { watchUnusedImages } from './unused-images.service.ts';

const askwell = sharedAskwell();
const download = async (url: string) => Buffer.from(await (await fetch(url)).arrayBuffer());
const ONLY_AN_IMAGE = /^<img src="(\/uploads\/\w+\.(?:png|jpg))" alt="" \/>$/;

async function pictureWebsite() {
  const requests: string[] = [];
  const site = await startWebsite((request, response) => {
    requests.push(String(request.url));
    response.end(PNG);
  });
  onTestFinished(site.close);
  return { ...site, requests };
}

test('an upload is served to anyone by its content, and stored once', async () => {
  const owner = await askwell.owner();
  const { url } = await ok(owner.upload('/api/images', 'wrongly named.jpg', PNG));
  expect(await ok(owner.upload('/api/images', '价格.png', PNG))).toEqual({ url });
  expect((await askwell.visitor().get(url)).headers.get('content-type')).toBe('image/png');
  expect(await download(askwell.url + url)).toEqual(PNG);
  expect((await askwell.visitor().get('/uploads/0123.png')).status).toBe(404);
});

test('other files are refused', async () => {
  const owner = await askwell.owner();
  const svg = await owner.upload('/api/images', 'a.png', '<svg xmlns="http://www.w3.org/2000/svg"/>');
  expect([svg.status, svg.body.message]).toEqual([422, 'An image must be a PNG, JPEG, WebP or GIF file.']);
  expect((await owner.post('/api/images', {})).status).toBe(400);
});

test('an image is stored whole or refused, however close to the limit it ends', async () => {
  const owner = await askwell.owner();
  const statuses = [];
  for (const over of [0, 1, 5, 70_000, 3_000_000]) {
    statuses.push((await owner.upload('/api/images', 'a.jpg', jpegOf(LIMITS.imageBytes + over))).status);
  }
  expect(statuses).toEqual([200, 413, 413, 413, 413]);
});

test('a pasted 3 MB JPEG becomes a file, and counts as an answer', async () => {
  const owner = await askwell.owner();
  const picture = jpegOf(3 * 1024 * 1024);
  const pasted = `<img src="data:image/jpeg;base64,${picture.toString('base64')}">`;
  const { answer } = await owner.addFaq({ answer: pasted });
  expect(picture.equals(await download(askwell.url + ONLY_AN_IMAGE.exec(answer)?.[1]))).toBe(true);
  expect((await owner.addCard({ detail: pasted })).detail).toBe(answer);
  expect(await ok(askwell.visitor().get(`/api/faqs?publicId=${owner.publicId}`))).toMatchObject([{ answer }]);
});

test('an outside image is copied in', async () => {
  const site = await pictureWebsite();
  const owner = await (await startAskwell({ FETCH_ALLOW: '127.0.0.1' })).owner();
  expect((await owner.addFaq({ answer: `<img src="${site.url}/a.png?w=1&amp;h=2">` })).answer).toMatch(
    ONLY_AN_IMAGE,
  );
  expect((await owner.settings({ banner: `${site.url}/b.png` })).settings.banner).toMatch(/^\/uploads\//);
  expect(site.requests).toEqual(['/a.png?w=1&h=2', '/b.png']);
});

test('an image is copied in by its address, as the editor does on pasting', async () => {
  const site = await pictureWebsite();
  const allowing = await startAskwell({ FETCH_ALLOW: '127.0.0.1' });
  const owner = await allowing.owner();
  const copy = (url: string) => owner.post('/api/images/copy', { url });
  const { url } = await ok(copy(`${site.url}/a.png`));
  expect(await download(allowing.url + url)).toEqual(PNG);
  expect(await ok(copy(`data:image/png;base64,${PNG.toString('base64')}`))).toEqual({ url });
  expect((await copy('data:image/bmp;base64,Qk0=')).status).toBe(422);
  expect((await copy('a.png')).status).toBe(400);
});

test('an image on a private address is not fetched, and stays as a link', async () => {
  const site = await pictureWebsite();
  const owner = await askwell.owner();
  const { answer } = await owner.addFaq({
    answer: `<p><img src="${site.url}/a.png" alt="Map"> Visit us.</p>`,
  });
  expect(answer).toBe(`<p><a href="${site.url}/a.png">Map</a> Visit us.</p>`);
  expect(site.requests).toEqual([]);
});

test.each([
  ['webp', WEBP],
  ['gif', GIF],
])('a pasted %s stays a picture', async (kind, bytes) => {
  const owner = await askwell.owner();
  const { answer } = await owner.addFaq({
    answer: `<img src="data:image/${kind};base64,${bytes.toString('base64')}">`,
  });
  const served = await fetch(askwell.url + /src="(.*?)"/.exec(answer)?.[1]);
  expect(served.headers.get('content-type')).toBe(`image/${kind}`);
  expect(Buffer.from(await served.arrayBuffer())).toEqual(bytes);
});

test('a picture of too many pixels is refused, however small its file', async () => {
  const owner = await askwell.owner();
  const { status, body } = await owner.upload('/api/images', 'a.png', pngClaiming(30_000));
  expect([status, body.message]).toEqual([413, 'An image can have at most 50 million pixels.']);
  await ok(owner.upload('/api/images', 'a.png', pngClaiming(7000)));
});

test("a second account's import copies the pictures, and says which are lost", async () => {
  const [first, second, third] = [await askwell.owner(), await askwell.owner(), await askwell.owner()];
  const { url } = await ok(first.upload('/api/images', 'a.png', PNG));
  await first.addFaq({ answer: `<img src="${url}">` });
  const { text } = await first.get('/api/export');
  const preview = await ok(second.upload('/api/import', 'faqs.json', text));
  expect(preview.warnings).toEqual([]);
  await second.addFaqs(preview.faqs);
  await ok(first.delete('/api/account', { password: PASSWORD }));

  const [{ answer }] = await second.faqs();
  expect(await download(askwell.url + ONLY_AN_IMAGE.exec(answer)?.[1])).toEqual(PNG);
  expect((await ok(third.upload('/api/import', 'faqs.json', text))).warnings).toEqual([
    expect.stringContaining(`${url} is lost`),
  ]);
});

test("a private site's picture is not copied for a stranger", async () => {
  const [first, second] = [await askwell.owner(), await askwell.owner()];
  const { url } = await ok(first.upload('/api/images', 'a.png', PNG));
  await first.settings({ access: 'private', accessPassword: PASSWORD });
  const copy = await second.post('/api/images/copy', { url: askwell.deps.config.publicUrl + url });
  expect(copy.status).toBe(404);
});

test('a picture is removed once no answer, earlier version, card or setting shows it', async () => {
  const owner = await askwell.owner();
  const paths: string[] = [];
  for (let count = 0; count < 5; count++)
    paths.push((await ok(owner.upload('/api/images', 'a.jpg', jpegOf(99)))).url);
  const [earlier, present, onCard, logo, unsaved] = paths;
  const kept = async () => {
    const replies = await Promise.all(paths.map((path) => owner.get(path)));
    return paths.filter((_, index) => replies[index]?.status === 200);
  };
  const { id } = await owner.addFaq({ answer: `<img src="${earlier}">` });
  await ok(owner.put(`/api/faqs/${id}`, { answer: `<img src="${present}">` }));
  await owner.addCard({ detail: `<p>A map</p><img src="${onCard}">` });
  await owner.settings({ logo });
  await ok(owner.delete(`/api/faqs/${id}`));

  const hourly = watchUnusedImages(askwell.deps);
  await hourly();
  expect(await kept()).toContain(unsaved);
  await askwell.deps.db.updateTable('image_holds').set({ held_until: 0 }).execute();
  await hourly();
  expect(await kept()).toEqual([earlier, present, onCard, logo]);

  await ok(owner.post('/api/bin/faqs/purge', { ids: [id] }));
  await expect.poll(kept, { timeout: 10_000 }).toEqual([onCard, logo]);
});
