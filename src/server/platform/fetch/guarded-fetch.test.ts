import type { ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { servePages } from '../../../../test/support/website.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { createGuardedFetch } from './guarded-fetch.ts';

const allowing = createGuardedFetch({ fetchAllow: ['127.0.0.1'] });
const redirect = (location: string) => (response: ServerResponse) =>
  response.writeHead(302, { location }).end();

async function serve(pages: Parameters<typeof servePages>[0]) {
  const site = await servePages(pages);
  onTestFinished(site.close);
  return site;
}

test.each(['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'loopback written as %s is refused before anything is sent',
  async (host) => {
    const site = await serve({ '/': 'private' });
    await expect(createGuardedFetch({ fetchAllow: [] })(`http://${host}:${site.port}/`)).rejects.toThrow(
      /private address.*FETCH_ALLOW/,
    );
    expect(site.requests).toEqual([]);
  },
);

test('an allowed address is read, by number and by name', async () => {
  const site = await serve({ '/': 'hello' });
  for (const url of [site.url, `http://localhost:${site.port}`])
    expect(String((await allowing(url)).bytes)).toBe('hello');
});

test('a redirect is held to the same rules', async () => {
  const site = await serve({});
  site.pages['/private'] = redirect(`http://127.0.0.2:${site.port}/`);
  site.pages['/ftp'] = redirect(`ftp://127.0.0.1:${site.port}/`);
  await expect(allowing(`${site.url}/private`)).rejects.toThrow('127.0.0.2 is a private address');
  await expect(allowing(`${site.url}/ftp`)).rejects.toThrow('Only http and https');
  expect(site.requests).toEqual(['/private', '/ftp']);
});

test('five redirects are followed, and six are not', async () => {
  const steps = Array.from({ length: 6 }, (_, step) => [`/${step + 1}`, redirect(`/${step}`)]);
  const site = await serve({ '/0': 'end', ...Object.fromEntries(steps) });
  expect((await allowing(`${site.url}/5`)).url).toBe(`${site.url}/0`);
  await expect(allowing(`${site.url}/6`)).rejects.toThrow('redirected more than 5 times');
});

test('a redirect to a path in UTF-8 arrives, unless the caller forbids it', async () => {
  const site = await serve({ '/': redirect(Buffer.from('/帮助').toString('latin1')), '/帮助': 'help' });
  await expect(allowing(site.url, { mayFollow: () => false })).rejects.toThrow('not to be read');
  expect(site.requests).toEqual(['/']);
  expect(String((await allowing(site.url)).bytes)).toBe('help');
});

test('other schemes and addresses with a password are refused', async () => {
  const site = await serve({});
  await expect(allowing('data:text/html,hello')).rejects.toThrow('Only http and https');
  await expect(allowing(`http://me:secret@127.0.0.1:${site.port}`)).rejects.toThrow('user name or password');
});

test('the size limit counts unpacked bytes', async () => {
  const packed = gzipSync(Buffer.alloc(LIMITS.fetchBytes + 1));
  const site = await serve({
    '/': (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed),
  });
  await expect(allowing(site.url)).rejects.toMatchObject({
    status: 413,
    message: expect.stringContaining('10 MB'),
  });
});

test('the time limit covers a page that never starts and one that never ends', async () => {
  const site = await serve({ '/silent': () => {}, '/endless': (response) => response.write('<p>') });
  for (const path of ['/silent', '/endless']) {
    await expect(allowing(site.url + path, { seconds: 0.3 })).rejects.toThrow(
      'did not answer within 0.3 seconds',
    );
  }
});

test('a missing page and a broken connection are explained', async () => {
  const site = await serve({ '/broken': (response) => response.destroy() });
  await expect(allowing(`${site.url}/gone`)).rejects.toThrow('error 404: there is no such page');
  await expect(allowing(`${site.url}/broken`)).rejects.toThrow('could not be reached');
});
