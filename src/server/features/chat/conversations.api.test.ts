import { describe, expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { openShop, SHOP_FAQS, visitChat } from '../../../../test/support/chat.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { grantScope } from '../../platform/access/scope.ts';
import { DAY } from '../../platform/time/durations.ts';
import { createSearch } from '../search/search.service.ts';
import { createSiteDirectory } from '../sites/directory.service.ts';
import { expireConversations } from './histories.service.ts';
import { isAnsweredNow, listMisses } from './misses.service.ts';

const askwell = sharedAskwell();
const [CANADA, , RETURNS] = SHOP_FAQS;
const histories = (owner: Owner, query = '') => ok(owner.get(`/api/chat-history/${owner.publicId}?${query}`));
const visitorsIn = async (owner: Owner, query = '') => (await histories(owner, query)).map(({ _id }) => _id);
const misses = (owner: Owner) => listMisses(askwell.deps, grantScope(owner.publicId, null), 100);

describe('histories', () => {
  test('hold both sides in order, as text and as HTML', async () => {
    const owner = await openShop(askwell);
    const chat = visitChat(owner);
    await chat.vote(await chat.ask(CANADA.question), true);
    await chat.ask('</script><b>"Peru"</b>');
    expect(await histories(owner)).toMatchObject([
      {
        _id: 'visitor-1',
        messages: [
          { role: 'user', content: CANADA.question, visitorId: 'visitor-1', external: false },
          { role: 'assistant', content: CANADA.answer, format: 'html', outcome: 'answered', helpful: true },
          { role: 'user', content: '</script><b>"Peru"</b>', format: 'text' },
          { role: 'assistant', outcome: 'declined', content: expect.not.stringContaining('Peru') },
        ],
      },
    ]);
  });

  test('a conversation goes on only with its own visitor, on its own page', async () => {
    const [owner, other] = [await openShop(askwell), await openShop(askwell)];
    const { conversationId } = await visitChat(owner).ask(CANADA.question);
    for (const chat of [visitChat(owner, 'visitor-2'), visitChat(other)])
      expect((await chat.ask('Hello', { conversationId })).conversationId).not.toBe(conversationId);
    expect((await visitChat(owner).ask('Hello', { conversationId: 'mine' })).conversationId).toMatch(
      /^\w{24}$/,
    );
    expect((await other.get(`/api/conversations/${conversationId}`)).status).toBe(404);
    expect((await other.get(`/api/chat-history/${owner.publicId}`)).status).toBe(403);
  });

  test('messages sent at once are all kept, each with its reply', async () => {
    const owner = await openShop(askwell);
    const { ask } = visitChat(owner);
    await ask('Hello');
    await Promise.all(SHOP_FAQS.map(({ question }) => ask(question)));
    const [{ messages }] = await histories(owner);
    for (const { question, answer } of SHOP_FAQS)
      expect(messages[messages.findIndex(({ content }) => content === question) + 1].content).toBe(answer);
  });

  test('come whole and in order, however many visitors and messages there are', async () => {
    const owner = await askwell.owner();
    const save = (messages: object[]) =>
      ok(askwell.visitor().post('/api/save-chat', { publicId: owner.publicId, messages }));
    const said = Array.from({ length: 400 }, (_, index) => `Message ${index}`);
    const { advance } = stopClock();
    for (const part of [said.slice(0, 200), said.slice(200)]) {
      await save(part.map((content) => ({ role: 'user', content, visitorId: '"a",\\' })));
      advance(1);
    }
    await save(said.slice(0, 60).map((content) => ({ role: 'user', content, visitorId: content })));

    const all = await histories(owner);
    expect(all).toHaveLength(61);
    expect(all.pop()).toMatchObject({ _id: '"a",\\', messages: said.map((content) => ({ content })) });
    for (const { _id, messages } of all) expect(messages).toMatchObject([{ content: _id }]);
  });

  test('are paged, searched and deleted by visitor', async () => {
    const owner = await openShop(askwell);
    const asked = { a: 'Größe ÄNDERN', 'b/é': '100% wool', c: '100 wool' };
    for (const [visitor, message] of Object.entries(asked)) await visitChat(owner, visitor).ask(message);
    const all = await visitorsIn(owner);
    expect(all.toSorted()).toEqual(['a', 'b/é', 'c']);
    expect(await visitorsIn(owner, 'limit=1&offset=1')).toEqual([all[1]]);
    expect(await visitorsIn(owner, 'q=ändern')).toEqual(['a']);
    expect(await visitorsIn(owner, 'q=100%25')).toEqual(['b/é']);
    expect(await visitorsIn(owner, 'q=<p>')).toEqual([]);

    const path = `/api/chat-history/${owner.publicId}/${encodeURIComponent('b/é')}`;
    await ok(owner.delete(path));
    expect((await owner.delete(path)).status).toBe(404);
    expect((await visitorsIn(owner)).toSorted()).toEqual(['a', 'c']);
  });

  test("expire by each page's own setting, while a left message stays", async () => {
    const [brief, usual] = [await openShop(askwell), await openShop(askwell)];
    await brief.settings({ chatRetentionDays: 7 });
    const chat = visitChat(brief);
    await chat.ask('Capital of Peru?');
    await ok(chat.leaveMessage());
    await visitChat(usual).ask('Hello');

    await expireConversations(askwell.deps, Date.now() + 6 * DAY);
    expect(await visitorsIn(brief)).toHaveLength(1);
    await expireConversations(askwell.deps, Date.now() + 8 * DAY);
    expect([await visitorsIn(brief), await misses(brief), await visitorsIn(usual)]).toEqual([
      [],
      [],
      ['visitor-1'],
    ]);
    expect((await ok(brief.get('/api/inbox'))).messages).toMatchObject([{ conversationId: null }]);
  });

  test('keep only the start of a very long reply', async () => {
    const owner = await askwell.owner();
    const link = `<a href="https://shop.example/${'a'.repeat(1500)}">train</a>`;
    const answer = `<p>Parcels travel by ${link}.</p>`.repeat(30);
    await owner.addFaq({ answer });
    expect((await visitChat(owner).ask(CANADA.question)).content).toBe(answer);
    const { content } = (await histories(owner))[0].messages[1];
    expect(content).toMatch(/^<p>Parcels.*<\/p><p>…<\/p>$/);
    expect(content.length).toBeLessThan(10_000);
  });

  test("save-chat stores another client's messages as text, marked as such", async () => {
    const owner = await askwell.owner();
    const messages = [
      { role: 'user', content: 'Is 1 < 2?', visitorId: 'visitor-9' },
      { role: 'assistant', content: '<img src=x onerror=alert(1)>' },
    ];
    await ok(askwell.visitor().post('/api/save-chat', { publicId: owner.publicId, messages }));
    expect(await histories(owner)).toMatchObject([
      {
        _id: 'visitor-9',
        messages: messages.map((message) => ({ ...message, format: 'text', external: true })),
      },
    ]);
  });

  test('a page that stores nothing in browsers keeps no id from them either', async () => {
    const owner = await openShop(askwell);
    await owner.settings({ storeInBrowser: false });
    const { ask } = visitChat(owner);
    await ask(CANADA.question);
    expect((await ask('How much?')).outcome).toBe('answered');
    expect(await visitorsIn(owner)).toEqual([expect.stringMatching(/^daily-/)]);
  });
});

describe('misses', () => {
  test('bots, the owner and previews are answered and stored, but leave none', async () => {
    const owner = await openShop(askwell);
    await visitChat(owner, 'bot').ask('Capital of Peru?', {}, { 'user-agent': 'Bytespider' });
    await visitChat(owner, 'owner', owner).ask('Capital of Peru?');
    await visitChat(owner, 'preview').ask('Capital of Peru?', { preview: true });
    const chat = visitChat(owner, 'person');
    await chat.vote(await chat.ask('Hello'), false);
    await chat.ask('Hi, capital of Chile?');
    expect(await visitorsIn(owner)).toHaveLength(4);
    const senders = async (from: string) =>
      (await ok(owner.get(`/api/chat-history/${owner.publicId}?from=${from}`))).map(
        ({ _id, messages }) => `${_id}: ${messages[0].sender}`,
      );
    expect(await senders('visitors')).toEqual(['person: visitor']);
    expect((await senders('others')).sort()).toEqual(['bot: bot', 'owner: test', 'preview: test']);
    expect(await misses(owner)).toMatchObject([
      { question: 'capital of Chile?', visitorId: 'person', reason: 'declined' },
    ]);
  });

  test('a reply has one vote, the latest, and only from its conversation', async () => {
    const owner = await openShop(askwell);
    const chat = visitChat(owner);
    const reply = await chat.ask(CANADA.question);
    for (const helpful of [true, false, false]) await ok(chat.vote(reply, helpful));
    expect(await misses(owner)).toMatchObject([{ question: CANADA.question, reason: 'voted-down' }]);
    expect((await chat.vote({ ...reply, conversationId: 'guess' }, true)).status).toBe(404);
    await ok(chat.vote(reply, true));
    expect(await misses(owner)).toEqual([]);
  });

  test('a rejected answer, or one that left a follow-up open, counts only once it has changed', async ({
    onTestFinished,
  }) => {
    const search = createSearch(askwell.deps, createSiteDirectory(askwell.deps));
    onTestFinished(search.stop);
    const owner = await openShop(askwell);
    const chat = visitChat(owner);
    await chat.vote(await chat.ask(RETURNS.question), false);
    await chat.ask('Is it free?');
    const missed = await misses(owner);
    const now = () =>
      Promise.all(
        missed.map((miss) =>
          isAnsweredNow({ deps: askwell.deps, search }, grantScope(owner.publicId, null), miss),
        ),
      );
    expect(await now()).toEqual([false, false]);
    await ok(owner.put(`/api/faqs/${RETURNS.id}`, { answer: 'Returns are free for 30 days.' }));
    expect(await now()).toEqual([true, true]);
  });
});

describe('rate limits', () => {
  test('an address is stopped while another is served, until the page has had its share', async () => {
    stopClock();
    const limited = await startAskwell({ RATE_LIMITS: 'on', TRUST_PROXY: '127.0.0.1' });
    const [owner, other] = [await limited.owner(), await limited.owner()];
    const ask = (address: string, { publicId } = owner) =>
      limited
        .visitor()
        .post('/api/chat', { publicId, visitorId: 'v', message: 'Hi' }, { 'x-forwarded-for': address });

    for (let sent = 0; sent < 30; sent++) await ok(ask('203.0.113.1'));
    const reply = await ask('203.0.113.1');
    expect([reply.status, reply.headers.has('retry-after')]).toEqual([429, true]);
    expect((await ask('203.0.113.2')).status).toBe(200);

    await limited.deps.db
      .updateTable('counters')
      .set({ count: 5000 })
      .where('name', 'like', 'chat-page:%')
      .execute();
    expect((await ask('203.0.113.3')).body.message).toContain('on this page today');
    expect((await ask('203.0.113.3', other)).status).toBe(200);
  });
});
