import { beforeAll, expect, test } from 'vitest';
import { describeRoutes } from '../../../../test/support/api-document.ts';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { createClient, type Owner, ok, PASSWORD } from '../../../../test/support/client.ts';
import { HIDDEN, hideThings, SHOWN } from '../../../../test/support/hidden.ts';
import { atHost } from '../../../../test/support/hosts.ts';
import { addProgram } from '../../../../test/support/tokens.ts';

const ORIGIN = { origin: 'https://shop.example' };
const ALLOW = 'access-control-allow-origin';
const askwell = sharedAskwell();
let owner: Owner;
let questions: string[];

/** Every public read, sent from another website with whatever else the headers hold. */
function readAll({ publicId }: Owner, headers: Record<string, string>) {
  const script = createClient(askwell.url, '', { ...ORIGIN, ...headers });
  const chat = (message: string, accept: string) =>
    script.post('/api/chat', { publicId, visitorId: 'visitor-1', message }, { accept });
  return Promise.all([
    ...['faqs', 'sections', 'meta-data'].map((name) => script.get(`/api/${name}?publicId=${publicId}`)),
    ...questions.flatMap((question) => [
      script.get(`/api/search?${new URLSearchParams({ publicId, q: question })}`),
      chat(question, 'application/json'),
      chat(question, 'text/event-stream'),
    ]),
  ]);
}

function preflight(method: string) {
  return {
    ...ORIGIN,
    'access-control-request-method': method,
    'access-control-request-headers': 'content-type',
  };
}

beforeAll(async () => {
  owner = await askwell.owner();
  ({ questions } = await hideThings(owner));
});

test("another website reads what visitors get, and no more with the owner's cookie or token", async () => {
  for (const credentials of [{}, { cookie: owner.cookie() }, (await addProgram(owner, 'write')).headers]) {
    const replies = await readAll(owner, credentials);
    expect(replies[0].text).toContain(SHOWN);
    for (const { status, headers, text } of replies) {
      expect([status, headers.get(ALLOW)]).toEqual([200, '*']);
      expect(headers.get('vary')).toContain('origin');
      expect([headers.get('set-cookie'), headers.get('access-control-allow-credentials')]).toEqual([
        null,
        null,
      ]);
      expect(text).not.toContain(HIDDEN);
    }
  }
});

test('a private site gives another website nothing, whoever is signed in there', async () => {
  const site = await askwell.owner();
  await site.settings({ access: 'private', accessPassword: PASSWORD });
  const guest = askwell.visitor();
  await ok(guest.post('/api/access', { publicId: site.publicId, password: PASSWORD }));
  for (const cookie of ['', site.cookie(), guest.cookie()]) {
    for (const { status, headers } of await readAll(site, { cookie }))
      expect([status, headers.get(ALLOW)]).toEqual([401, null]);
  }
});

test('a script can read why its call was refused', async () => {
  const refused = [
    await askwell.visitor().get('/api/faqs?publicId=nobody', ORIGIN),
    await askwell.visitor().post('/api/chat', { publicId: owner.publicId }, ORIGIN),
  ];
  expect(refused.map(({ status, headers }) => [status, headers.get(ALLOW)])).toEqual([
    [404, '*'],
    [400, '*'],
  ]);
});

test("only visitors' calls pass a preflight, and no owner's reply is opened", async () => {
  const opened: string[] = [];
  for (const { name, method, url } of await describeRoutes(askwell)) {
    const path = url.replace(/:\w+/g, owner.publicId);
    const { headers } = await owner.call('OPTIONS', path, undefined, preflight(method));
    if (headers.has(ALLOW)) opened.push(name);
    if (method === 'GET' && !/publicId|search|meta-data|embed-on-use/.test(url))
      expect.soft((await owner.call('HEAD', path, undefined, ORIGIN)).headers.get(ALLOW), name).toBeNull();
  }
  expect(opened.sort()).toEqual([
    'GET /api/faqs',
    'GET /api/meta-data',
    'GET /api/search',
    'GET /api/sections',
    'GET /view/:publicId/mcp',
    'POST /api/chat',
    'POST /api/chat/vote',
    'POST /api/suggestions',
    'POST /view/:publicId/mcp',
  ]);
});

test("the chat can be called at the site's own domain too", async () => {
  await owner.settings({ domain: 'help.example.com' });
  const domain = atHost(askwell.url, 'help.example.com');
  const body = { publicId: owner.publicId, visitorId: 'visitor-1', message: questions[0] };
  const replies = [
    await domain.call('OPTIONS', '/api/chat', undefined, preflight('POST')),
    await domain.call('POST', '/api/chat', body, ORIGIN),
  ];
  expect(replies.map(({ status, headers }) => [status, headers.get(ALLOW)])).toEqual([
    [204, '*'],
    [200, '*'],
  ]);
});
