import { beforeAll, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { connectAssistant } from '../../../../test/support/assistant.ts';
import { type Owner, ok, PASSWORD } from '../../../../test/support/client.ts';
import { HIDDEN, hideThings, SHOWN } from '../../../../test/support/hidden.ts';
import { atHost } from '../../../../test/support/hosts.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { changeCard } from '../../../../test/support/stale.ts';
import { addProgram } from '../../../../test/support/tokens.ts';

const FOR_VISITORS = ['search', 'fetch', 'ask'];
const TO_READ = [...FOR_VISITORS, 'list_gaps', 'list_stale_answers', 'read_for_editing'];
const LIST_TOOLS = { jsonrpc: '2.0', id: 1, method: 'tools/list' };

const askwell = sharedAskwell();
let owner: Owner;
let things: Awaited<ReturnType<typeof hideThings>>;

function asVisitor({ publicId }: Owner) {
  return connectAssistant(`${askwell.url}/view/${publicId}/mcp`);
}

async function withToken(person: Owner, scope: 'read' | 'write') {
  return connectAssistant(`${askwell.url}/api/mcp`, (await addProgram(person, scope)).headers);
}

beforeAll(async () => {
  owner = await askwell.owner();
  things = await hideThings(owner);
});

test('an assistant searches, fetches and asks a public site', async () => {
  const assistant = await asVisitor(owner);
  const { id, question, url } = things.shown;
  const found = { id: String(id), title: question, url };
  expect(await assistant.toolNames()).toEqual(FOR_VISITORS);

  expect((await assistant.call('search', { query: 'flowers' })).results).toMatchObject([found]);
  for (const sent of [id, String(id)])
    expect(await assistant.call('fetch', { id: sent })).toMatchObject({
      ...found,
      text: `We deliver **${SHOWN}** and more.`,
    });
  expect(await assistant.call('ask', { question })).toMatchObject({
    outcome: 'answered',
    answer: expect.stringContaining(SHOWN),
    sources: [found],
  });
  expect((await assistant.call('ask', { question: 'What is the capital of Peru?' })).outcome).toBe(
    'declined',
  );
});

test('search, fetch and ask give nothing hidden, with a token or without', async () => {
  for (const assistant of [await asVisitor(owner), await withToken(owner, 'write')]) {
    for (const question of [...things.questions, HIDDEN]) {
      const results = [
        await assistant.call('search', { query: question }),
        await assistant.call('ask', { question }),
      ];
      expect(JSON.stringify(results)).not.toMatch(
        new RegExp([HIDDEN, 'error', ...things.hiddenIds].join('|')),
      );
    }
    for (const id of [...things.hiddenIds, 'nonsense', 1e30, ''])
      expect(await assistant.call('fetch', { id })).toEqual({
        error: expect.stringContaining('No published FAQ'),
      });
  }

  // The same question does reach the card once chat may quote it.
  await ok(owner.put(`/api/content-cards/${things.card.id}`, { contentCardData: { useInChat: true } }));
  const { answer } = await (await asVisitor(owner)).call('ask', { question: things.questions.at(-1) });
  expect(answer).toContain(HIDDEN);
});

test('a private site, and the tools for members, need a good token', async () => {
  const site = await askwell.owner();
  const picture = (await ok(site.upload('/api/images', 'a.png', PNG))).url;
  const { id } = await site.addFaq({ answer: `<p>See the map.</p><img src="${picture}" alt="Map">` });
  await site.settings({ access: 'private', accessPassword: PASSWORD, chatbot: false });
  await expect(asVisitor(site)).rejects.toThrow(/private/);
  await expect(connectAssistant(`${askwell.url}/api/mcp`)).rejects.toThrow(/make a token/);

  const assistant = await withToken(site, 'read');
  expect((await assistant.call('fetch', { id })).text).toContain(
    `![Map](${askwell.deps.config.publicUrl}${picture})`,
  );
  expect((await assistant.call('ask', { question: 'Where?' })).error).toContain('turned off');
  expect((await assistant.call('read_for_editing', { id: things.shown.id })).error).toContain('no FAQ');

  const revoked = await addProgram(site, 'read');
  await ok(site.delete(`/api/tokens/${revoked.id}`));
  await expect(connectAssistant(`${askwell.url}/api/mcp`, revoked.headers)).rejects.toThrow(/revoked/);
});

test('with a token it finds what is missing or out of date, writes for review, and publishes nothing', async () => {
  const site = await askwell.owner();
  const { publicId } = site;
  const quote = 'Delivery costs $5.';
  const card = await site.addCard({ detail: `<p>${quote}</p>` });
  const faq = await site.addFaq({
    question: 'What does delivery cost?',
    answer: `<p>${quote}</p>`,
    sources: [{ cardId: card.id, quote }],
  });
  await changeCard(site, card.id, '<p>Delivery costs $7.</p>');
  const question = 'Can I park my bicycle?';
  await ok(askwell.visitor().post('/api/chat', { publicId, visitorId: 'visitor-1', message: question }));
  const visitorsGet = () => ok(askwell.visitor().get(`/api/faqs?publicId=${publicId}`));
  const before = await visitorsGet();

  const assistant = await withToken(site, 'write');
  expect(await assistant.toolNames()).toEqual([...TO_READ, 'create_draft', 'propose_change']);
  expect(await assistant.call('list_gaps')).toMatchObject({ total: 1, gaps: [{ question, count: 1 }] });
  const [{ id, revision, fix }] = (await assistant.call('list_stale_answers')).answers;
  const goLive = { status: 'published', publishAt: '2020-01-01', pinned: true };
  await assistant.call('propose_change', { id, revision, answer: fix.answer, ...goLive });
  await assistant.call('create_draft', { question, answer: '<p>Yes.</p><script>go()</script>', ...goLive });

  expect(await site.faqs()).toMatchObject([
    { id: faq.id, proposal: { answer: '<p>Delivery costs $7.</p>' } },
    { question, answer: '<p>Yes.</p>', status: 'draft', publishAt: null },
  ]);
  expect((await assistant.call('read_for_editing', { id })).proposal.answer).toBe(fix.answer);
  expect(await visitorsGet()).toEqual(before);
  expect((await ok(site.get('/api/activity'))).lines[0]).toMatchObject({
    type: 'faq.created',
    token: 'Shop app',
  });
});

test('a token to read has no tool that writes', async () => {
  const assistant = await withToken(owner, 'read');
  expect(await assistant.toolNames()).toEqual(TO_READ);
  expect((await assistant.call('create_draft', { question: 'Why?', answer: 'So.' })).error).toContain(
    'not found',
  );
});

test("a site's own domain serves it at /mcp", async () => {
  await owner.settings({ domain: 'help.example.com' });
  const { text } = await atHost(askwell.url, 'help.example.com').call('POST', '/mcp', LIST_TOOLS);
  expect(JSON.parse(text).result.tools).toHaveLength(FOR_VISITORS.length);
});

test('malformed JSON-RPC gets a JSON-RPC error that says what is wrong', async () => {
  const { headers } = await addProgram(owner, 'read');
  const cases: [string, number, string][] = [
    ['{"jsonrpc": "2.0",', -32700, 'not valid JSON'],
    ['', -32700, 'Invalid JSON-RPC'],
    ['null', -32700, 'Invalid JSON-RPC'],
    ['{"hello": "there"}', -32700, 'Invalid JSON-RPC'],
    [JSON.stringify([LIST_TOOLS]), -32600, 'one JSON-RPC message'],
    [JSON.stringify({ ...LIST_TOOLS, method: 'tools/dance' }), -32601, 'Method not found'],
  ];
  for (const path of [`/view/${owner.publicId}/mcp`, '/api/mcp']) {
    for (const [body, code, message] of cases) {
      const reply = await fetch(askwell.url + path, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body,
      });
      expect(await reply.json(), body).toMatchObject({
        jsonrpc: '2.0',
        error: { code, message: expect.stringContaining(message) },
      });
    }
  }
  const assistant = await asVisitor(owner);
  expect((await assistant.call('search', { words: 'flowers' })).error).toContain('query');
  expect((await assistant.call('ask', { question: 'a'.repeat(2001) })).error).toContain('at most 2,000');
});
