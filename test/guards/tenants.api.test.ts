import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { MESSAGES } from '../../src/contract/messages.ts';
import type { Role } from '../../src/contract/roles.ts';
import { describeRoutes, type Route } from '../support/api-document.ts';
import { importArchive } from '../support/archives.ts';
import { sharedAskwell } from '../support/askwell.ts';
import { type Client, type Owner, ok } from '../support/client.ts';
import { addWriter } from '../support/colleague.ts';
import { dumpDatabase } from '../support/dump.ts';
import { addSite, joinSite, onSite } from '../support/sites.ts';
import { addTestedWebhook, furnish } from '../support/tenant.ts';
import { addProgram } from '../support/tokens.ts';
import { fieldNames, idTypes, sampleRequest } from './sample-request.ts';

// Walks every route that needs a session. A new route is covered by itself; if it takes a new kind of id,
// `furnish` must make one.

const SECRET = 'heliotrope';
// Written out, so that a mistake in the product's own table shows.
const ALLOWED: Record<Role, string[]> = {
  owner: ['account', 'read', 'draft', 'publish', 'manage'],
  colleague: ['account', 'read', 'draft', 'publish'],
  writer: ['account', 'read', 'draft'],
};
const askwell = sharedAskwell();
let routes: Route[];
let owner: Owner;
let stranger: Owner;
let ids: (string | number)[];

function request(
  route: Route,
  as: { email: string; publicId: string },
  id = ids[0],
  query = {},
  optional = {},
) {
  const ownAddress = `${askwell.url}/api/health`;
  const named = {
    email: as.email,
    publicId: as.publicId,
    invitee: 'new@example.com',
    url: ownAddress,
    urls: [ownAddress],
    baseUrl: ownAddress,
    language: 'de',
    mergeIds: ids.filter((other) => typeof other === 'number' && other !== id),
  };
  return sampleRequest(route, { id, named, optional }, query);
}

async function settledRows(of: Owner) {
  while ((await ok(of.get('/api/jobs'))).length > 0) await setTimeout(25);
  return dumpDatabase(askwell.deps.db, of.publicId);
}

beforeAll(async () => {
  routes = (await describeRoutes(askwell)).filter(
    ({ permission }) => !['public', 'anyone'].includes(permission),
  );
  // Neither is the first account, which may point the installation at a language model.
  await askwell.owner();
  [owner, stranger] = [await askwell.owner(), await askwell.owner()];
  await stranger.addCard();
  await stranger.settings({ languages: ['de'] });
  const made = await furnish(owner, SECRET);
  await importArchive(owner, { [`${SECRET}.md`]: `# Caring for ${SECRET}\n\nWater it daily.` });
  await addTestedWebhook(askwell, owner, SECRET);

  // Each site counts its events from 1, so their ids name nothing of another's.
  const { events: _, ...tables } = await settledRows(owner);
  const rows = Object.values(tables).flatMap((rows) => rows.map((row) => JSON.parse(row)));
  const stored = rows.flatMap((row) => [row.id, row.user_id, row.visitor_id]);
  ids = [...new Set([...stored, ...[...made.gaps, ...made.wordings].map(({ id }) => id)])].filter(Boolean);
}, 180_000);

test('every route declares one of the known permissions', () => {
  const known = ['public', 'anyone', ...ALLOWED.owner];
  expect(askwell.routes.filter(({ permission }) => !known.includes(permission))).toEqual([]);
});

test('to a visitor, every route is a 401', async () => {
  expect(routes.length).toBeGreaterThan(50);
  for (const route of routes) {
    for (const visitor of [askwell.visitor(), onSite(askwell.visitor(), owner.publicId)])
      expect.soft((await visitor.call(...request(route, owner))).status, route.name).toBe(401);
  }
});

test("naming another's site or address, or writing from another website, is a 403", async () => {
  for (const route of routes) {
    const replies = [
      await onSite(stranger, owner.publicId).call(
        ...request(route, { ...stranger, publicId: owner.publicId }),
      ),
      await onSite(stranger, owner.publicId).call(...request(route, stranger)),
      await stranger.call(...request(route, stranger, ids[0], { email: owner.email })),
      await stranger.call(...request(route, stranger, ids[0], { publicId: owner.publicId })),
    ];
    if (/:(?:email|publicId)/.test(route.url)) replies.push(await stranger.call(...request(route, owner)));
    if (route.method !== 'GET') {
      const [method, path, body] = request(route, stranger);
      replies.push(await stranger.call(method, path, { publicId: owner.publicId }));
      replies.push(await stranger.call(method, path, body, { origin: 'https://elsewhere.example' }));
    }
    expect.soft(new Set(replies.map((reply) => reply.status)), route.name).toEqual(new Set([403]));
  }
});

test.each(['owner', 'colleague', 'writer'] as const)(
  '%s: refused exactly where the permission says',
  async (role) => {
    // They own their oldest site, so a role taken from the wrong site would let them through.
    const person = await askwell.owner();
    const site =
      role === 'owner' ? await addSite(person) : await joinSite(person, await askwell.owner(), role);
    const as = { email: person.email, publicId: site.publicId };
    const leavingLast = routes.toSorted(
      (a, b) => Number(a.url.endsWith('/leave')) - Number(b.url.endsWith('/leave')),
    );

    for (const route of leavingLast) {
      const label = `${route.name} needs ${route.permission}`;
      const { status, body } = await site.call(...request(route, as, ids[0], {}, { status: 'draft' }));
      if (ALLOWED[role].includes(route.permission)) {
        // Only the first account may connect a language model, whatever the role.
        if (!route.summary?.includes('first account only'))
          expect.soft([401, 403, 500], label).not.toContain(status);
        continue;
      }
      const refusal = {
        status: 403,
        body: { message: route.permission === 'manage' ? MESSAGES.ownerOnly : MESSAGES.notForWriters },
      };
      expect.soft({ status, body }, label).toMatchObject(refusal);
      const byPublicId = await person.call(...request(route, as, ids[0], { publicId: site.publicId }));
      expect.soft(byPublicId, label).toMatchObject(refusal);
    }
  },
);

// Written out too: what is about people, accounts or the installation, and yet needs no more than `publish`.
const IN_PERSON =
  /^\/api\/(?:session|tokens|weekly-mail|activity\/people|ai\/(?:test-)?connection|sites\/:publicId\/leave)/;

test.each([
  ['read', ['read']],
  ['write', ['read', 'draft', 'publish']],
] as const)(
  'a token to %s: refused exactly where its scope says, and on every other site',
  async (scope, allowed) => {
    const person = await askwell.owner();
    const site = await addSite(person);
    const program = await addProgram(site, scope);
    const as = { email: person.email, publicId: site.publicId };

    for (const route of routes) {
      const { status, body } = await program.call(...request(route, as));
      const isOpen =
        allowed.some((permission) => permission === route.permission) && !IN_PERSON.test(route.url);
      if (isOpen) expect.soft([401, 403, 500], route.name).not.toContain(status);
      else expect.soft([status, body?.message], route.name).toEqual([403, expect.stringContaining('token')]);

      const elsewhere = [
        await program.call(...request(route, as, ids[0], { publicId: person.publicId })),
        await program.call(...request(route, person), { 'Askwell-Site': person.publicId }),
      ];
      expect
        .soft(
          elsewhere.map((reply) => reply.status),
          route.name,
        )
        .toEqual([403, 403]);
    }
    await ok(site.delete(`/api/tokens/${program.id}`));
    for (const route of routes)
      expect.soft((await program.call(...request(route, as))).status, route.name).toBe(401);
  },
);

test('no call with a token to read changes anything, or tells of people', async () => {
  const site = await askwell.owner();
  const { faq } = await furnish(site, 'invited');
  const program = await addProgram(site, 'read');
  const rows = async () => ({ ...(await settledRows(site)), api_tokens: 'its last use is noted' });
  const before = await rows();

  for (const route of (await describeRoutes(askwell)).filter(({ permission }) => permission !== 'public')) {
    const { text, headers } = await program.call(...request(route, site, faq.id));
    expect.soft(text, route.name).not.toContain('invited@example.com');
    expect.soft(headers.get('set-cookie'), route.name).toBeNull();
  }
  expect(await rows()).toEqual(before);
});

test("another page's ids read and change nothing", { timeout: 300_000 }, async () => {
  const before = await settledRows(owner);
  // Paths first: later the stranger makes FAQs of their own under the same ids, as any page may.
  for (const route of routes.toSorted((a, b) => idTypes(b.params).length - idTypes(a.params).length)) {
    const types = idTypes(route.params, route.query, route.body);
    const inPath = idTypes(route.params);
    const tried =
      types.length > 0
        ? ids.filter((id) => (inPath.length > 0 ? inPath : types).includes(typeof id))
        : [ids[0]];
    for (const id of tried) {
      const { status, text } = await stranger.call(...request(route, stranger, id));
      const label = `${route.name} answered ${status} ${text.slice(0, 200)}`;
      expect.soft(text, label).not.toContain(SECRET);
      expect.soft(status, label).not.toBe(500);
      if (inPath.length > 0) expect.soft(status, label).toBe(404);
      // A request that validation stops would prove nothing.
      else if (types.length > 0) expect.soft(status, label).not.toBe(400);
    }
  }
  expect(await settledRows(owner)).toEqual(before);
  expect(JSON.stringify(await settledRows(stranger))).not.toContain(SECRET);
});

test('the ids that were tried are real: their owner reaches them', { timeout: 300_000 }, async () => {
  const byId = routes.filter((route) => idTypes(route.params).length > 0);
  for (const route of byId.sort((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'))) {
    let reached = false;
    for (const id of ids.filter((id) => idTypes(route.params).includes(typeof id))) {
      reached ||= (await owner.call(...request(route, owner, id))).status !== 404;
    }
    expect.soft(reached, route.name).toBe(true);
  }
});

test('no call by a writer changes what visitors get', { timeout: 300_000 }, async () => {
  const site = await askwell.owner();
  const { faq, colleague } = await furnish(site, 'tea');
  const draft = await site.addFaq({ question: 'Is it organic?', status: 'draft' });
  const siteIds = Object.values(await settledRows(site)).flatMap((rows) =>
    rows.map((row) => JSON.parse(row).id),
  );
  const { publicId } = site;

  const visitorRoutes = (await describeRoutes(askwell)).filter(
    ({ method, permission, params, query }) =>
      method === 'GET' &&
      ['public', 'anyone'].includes(permission) &&
      [params, query].flatMap(fieldNames).includes('publicId'),
  );
  async function whatVisitorsGet() {
    await settledRows(site);
    const got: Record<string, string> = {};
    for (const route of visitorRoutes) {
      const call = sampleRequest(route, { id: faq.id, named: { publicId } }, { publicId, q: 'tea' });
      const { text } = await askwell.visitor().call(...call);
      // Drafts share the list's numbering and the site's date of change. The sequence of FAQs is still compared.
      got[route.name] = text.replace(/"order":\d+|<lastmod>[^<]*/g, '');
    }
    const chat = await ok(
      askwell.visitor().post('/api/chat', { publicId, visitorId: 'visitor-2', message: faq.question }),
    );
    return { got, chat: { ...chat, conversationId: null, replyId: null } };
  }

  // The other routes refuse a writer before they look at the request, as shown above.
  const writes = routes
    .filter(({ method, permission }) => method !== 'GET' && ['read', 'draft'].includes(permission))
    .filter(({ url }) => !url.endsWith('/leave'))
    .toSorted((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
  async function walk(person: Client & { email: string }, tried: (string | number)[]) {
    const as = { email: person.email, publicId };
    for (const route of writes) {
      const types = idTypes(route.params, route.query, route.body);
      const eachField = fieldNames(route.body).map((name) => ({ [name]: undefined }));
      const variants = [{ status: 'draft' }, { status: 'published' }, ...eachField];
      const calls = [
        ...tried.filter((id) => types.includes(typeof id)).map((id) => request(route, as, id)),
        ...variants.flatMap((optional) =>
          [faq.id, draft.id].map((id) => request(route, as, id, {}, optional)),
        ),
      ];
      for (const call of calls) expect.soft((await person.call(...call)).status, route.name).not.toBe(500);
    }
  }

  const before = await whatVisitorsGet();
  expect(before.got['GET /view/:publicId']).toContain(faq.question);
  await walk(await addWriter(site), [...new Set(siteIds)]);
  expect((await site.get('/api/bin/faqs')).text, 'drafts were written and deleted').toContain(
    'some sample text',
  );
  expect(await whatVisitorsGet()).toEqual(before);

  // The same calls do reach visitors when somebody may publish.
  await walk(colleague, []);
  expect((await whatVisitorsGet()).got).not.toEqual(before.got);
});
