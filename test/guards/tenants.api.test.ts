import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { describeRoutes, type Route } from '../support/api-document.ts';
import { sharedAskwell } from '../support/askwell.ts';
import { type Owner, ok } from '../support/client.ts';
import { dumpDatabase } from '../support/dump.ts';
import { furnish } from '../support/tenant.ts';
import { idTypes, sampleRequest } from './sample-request.ts';

// Walks every route that needs a session. A new route is covered by itself; if it takes a new kind of id,
// `furnish` must make one.

const SECRET = 'heliotrope';
const askwell = sharedAskwell();
let routes: Route[];
let owner: Owner;
let stranger: Owner;
let colleague: Awaited<ReturnType<typeof furnish>>['colleague'];
let ids: (string | number)[];

function request(route: Route, as: { email: string; publicId: string }, id = ids[0], query = {}) {
  const ownAddress = `${askwell.url}/api/health`;
  const named = {
    email: as.email,
    publicId: as.publicId,
    invitee: 'new@example.com',
    url: ownAddress,
    urls: [ownAddress],
    baseUrl: ownAddress,
    mergeIds: ids.filter((other) => typeof other === 'number' && other !== id),
  };
  return sampleRequest(route, { id, named }, query);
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
  const made = await furnish(owner, SECRET);
  colleague = made.colleague;

  // Each site counts its events from 1, so their ids name nothing of another's.
  const { events: _, ...tables } = await settledRows(owner);
  const rows = Object.values(tables).flatMap((rows) => rows.map((row) => JSON.parse(row)));
  const stored = rows.flatMap((row) => [row.id, row.user_id, row.visitor_id]);
  ids = [...new Set([...stored, ...made.gaps.map((gap) => gap.id)])].filter(Boolean);
}, 180_000);

test('signed out, every route is a 401', async () => {
  expect(routes.length).toBeGreaterThan(50);
  for (const route of routes) {
    const { status } = await askwell.visitor().call(...request(route, owner));
    expect.soft(status, route.name).toBe(401);
  }
});

test('naming another owner, or writing from another site, is a 403', async () => {
  for (const route of routes) {
    const replies = [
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

test("a colleague is refused what is the owner's alone", async () => {
  const ownersOnly = routes.filter(({ permission }) => permission === 'manage');
  expect(ownersOnly.map((route) => route.name)).toContain('POST /api/account/delete');
  for (const route of ownersOnly) {
    expect.soft((await colleague.call(...request(route, owner))).status, route.name).toBe(403);
  }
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
