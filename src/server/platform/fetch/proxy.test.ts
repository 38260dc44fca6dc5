import dns from 'node:dns';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeCertificate } from '../../../../test/support/certificate.ts';
import { startWebsite } from '../../../../test/support/loopback.ts';
import { startProxy } from '../../../../test/support/proxy.ts';
import { type Environment, parseConfig } from '../../config.ts';
import { createGuardedFetch } from './guarded-fetch.ts';
import { createGuardedPost } from './guarded-post.ts';

// 127.0.0.2 stands for a public address, and 127.0.0.1 for a private one.
const NAMES: Record<string, string> = {
  'shop.test': '127.0.0.2',
  'intranet.test': '127.0.0.1',
  localhost: '127.0.0.1',
};

async function behindProxy(settings: Environment = {}, options?: { refuses: boolean }) {
  const lookup = async (name: string) => {
    const address = /^[\d.]+$/.test(name) ? name : NAMES[name];
    if (!address) throw Object.assign(new Error(name), { code: 'ENOTFOUND' });
    return [{ address, family: 4 }];
  };
  vi.spyOn(dns.promises, 'lookup').mockImplementation(lookup as unknown as typeof dns.promises.lookup);
  const proxy = await startProxy(options);
  const site = await startWebsite(({ url, headers }, response) => {
    if (url === '/inward') response.writeHead(302, { location: `http://intranet.test:${site.port}/` });
    response.end(headers.host);
  });
  onTestFinished(site.close);
  const config = parseConfig({ http_proxy: proxy.url, FETCH_ALLOW: '127.0.0.2', ...settings });
  const fetch = createGuardedFetch(config);
  const post = createGuardedPost(config, new AbortController().signal);
  return {
    ...proxy,
    fetch,
    port: site.port,
    read: async (host: string, path = '/') =>
      String((await fetch(`http://${host}:${site.port}${path}`)).bytes),
    post: (host: string) => post(`http://${host}:${site.port}/`, { headers: {}, body: '' }),
  };
}

test('the proxy is asked for the address that was checked, and the website still gets its name', async () => {
  const { read, post, port, asked } = await behindProxy();
  expect(await read('shop.test')).toBe(`shop.test:${port}`);
  expect(await post('shop.test')).toBe(200);
  expect(asked).toEqual(Array(2).fill(`CONNECT 127.0.0.2:${port}`));
});

test("an https website is asked for its name's certificate, which is checked", async () => {
  const { fetch, asked } = await behindProxy();
  const names: string[] = [];
  const server = createServer({
    ...(await makeCertificate()),
    SNICallback: (name, done) => done(null, void names.push(name)),
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  await expect(fetch(`https://shop.test:${port}`)).rejects.toThrow('no valid security certificate');
  expect([asked, names]).toEqual([[`CONNECT 127.0.0.2:${port}`], ['shop.test']]);
});

test.each(['off', 'on'])(
  'with PROXY_NAMES=%s, the proxy is never asked for a private address',
  async (names) => {
    const { read, post, asked } = await behindProxy({ PROXY_NAMES: names, NO_PROXY: 'example.test' });
    for (const host of ['intranet.test', 'localhost', '127.0.0.1', '127.0.0.3']) {
      await expect(read(host)).rejects.toThrow(`${host} is a private address`);
      await expect(post(host)).rejects.toThrow(`${host} is a private address`);
    }
    expect(asked).toEqual([]);
    await expect(read('shop.test', '/inward')).rejects.toThrow('intranet.test is a private address');
    expect(asked).toHaveLength(1);
  },
);

test('a name that only the proxy knows cannot be checked, so it needs PROXY_NAMES', async () => {
  await expect((await behindProxy()).read('outside.test')).rejects.toThrow(/not found.*PROXY_NAMES=on/);
  const { read, post, port, asked } = await behindProxy({ PROXY_NAMES: 'on' });
  expect(await read('outside.test')).toBe(`outside.test:${port}`);
  expect(await post('outside.test')).toBe(200);
  expect(asked).toEqual(['GET', 'POST'].map((method) => `${method} http://outside.test:${port}/`));
});

test.each([
  ['intranet.test', 'example.test, .test'],
  ['intranet.test', '*'],
  ['localhost', ''],
  ['127.0.0.1', ''],
])('%s is reached directly with NO_PROXY=%s, under the same guard', async (host, NO_PROXY) => {
  await expect((await behindProxy({ NO_PROXY })).read(host)).rejects.toThrow('private address');
  const { read, port, asked } = await behindProxy({ NO_PROXY, FETCH_ALLOW: '127.0.0.1' });
  expect(await read(host)).toBe(`${host}:${port}`);
  expect(asked).toEqual([]);
});

test("a proxy's refusal is named as the proxy's", async () => {
  const { read, url } = await behindProxy({}, { refuses: true });
  await expect(read('shop.test')).rejects.toThrow(/proxy answered with error 403 for shop.test.*PROXY_NAMES/);
  const withoutLogin = await behindProxy({ http_proxy: new URL(url).host });
  await expect(withoutLogin.read('shop.test')).rejects.toThrow('user name and password');
});

test('a proxy of another kind is refused by name', () => {
  expect(() => parseConfig({ HTTPS_PROXY: 'socks5://127.0.0.1' })).toThrow('HTTPS_PROXY must be an address');
});
