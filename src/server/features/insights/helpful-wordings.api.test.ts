import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { openShop, visitChat } from '../../../../test/support/chat.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();
const ASKED = 'Is wrapping available for bicycles?';

async function pickSuggestion(chat: ReturnType<typeof visitChat>, place = 0) {
  const { outcome, sources } = await chat.ask(ASKED);
  expect(outcome).toBe('unsure');
  const { faqId, title } = sources[place];
  return { faqId, title, sources, reply: await chat.ask(title, { faqId }) };
}

async function read(owner: Owner) {
  const { totals, languages } = await ok(owner.get('/api/analytics'));
  const histories = await ok(owner.get(`/api/chat-history/${owner.publicId}`));
  return {
    chats: totals.chats,
    unanswered: languages[0].unanswered,
    helped: histories[0].messages[1].helped,
    gaps: (await ok(owner.get('/api/gaps'))).gaps.map((gap) => gap.examples),
    wordings: (await ok(owner.get('/api/helpful-wordings'))).wordings,
  };
}

const FAILED = {
  chats: { asked: 1, answered: 0, unsure: 1, declined: 0 },
  unanswered: 1,
  gaps: [[ASKED]],
  wordings: [],
};

test('a suggestion that is voted helpful makes one success of the question, until the vote changes', async () => {
  const owner = await openShop(askwell);
  const chat = visitChat(owner);
  const { reply, faqId, title } = await pickSuggestion(chat);
  expect(await read(owner)).toEqual(FAILED);

  await Promise.all([1, 2, 3].map(() => ok(chat.vote(reply, true))));
  expect(await read(owner)).toEqual({
    chats: { asked: 1, answered: 1, unsure: 0, declined: 0 },
    unanswered: 0,
    helped: true,
    gaps: [],
    wordings: [{ id: expect.any(String), wording: ASKED, count: 1, faqId, question: title }],
  });

  await ok(chat.vote(reply, false));
  expect(await read(owner)).toEqual(FAILED);
});

test('two helpful suggestions answer one question', async () => {
  const owner = await openShop(askwell);
  const chat = visitChat(owner);
  const { reply, sources } = await pickSuggestion(chat);
  await ok(chat.vote(reply, true));
  await ok(chat.vote(await chat.ask(sources[1].title, { faqId: sources[1].faqId }), true));
  await ok(chat.vote(reply, false));
  expect(await read(owner)).toMatchObject({
    chats: { asked: 1, answered: 1, unsure: 0 },
    wordings: [{ faqId: sources[1].faqId }],
  });
});

test('a wording is offered until it is added or dismissed, and never from a test', async () => {
  const owner = await openShop(askwell);
  for (const chat of [visitChat(owner, 'a'), visitChat(owner, 'b'), visitChat(owner, 'owner', owner)])
    await ok(chat.vote((await pickSuggestion(chat)).reply, true));
  const { chats, wordings } = await read(owner);
  expect([chats, wordings]).toMatchObject([{ asked: 2, answered: 2 }, [{ count: 2 }]]);

  const [{ id, faqId }] = wordings;
  expect((await (await askwell.owner()).post(`/api/helpful-wordings/${id}/dismiss`)).status).toBe(404);
  await ok(owner.post(`/api/helpful-wordings/${id}/dismiss`));
  expect((await read(owner)).wordings).toEqual([]);
  await ok(owner.post(`/api/helpful-wordings/${id}/restore`));
  expect((await read(owner)).wordings).toEqual(wordings);
  await ok(owner.put(`/api/faqs/${faqId}`, { alternates: [ASKED] }));
  expect((await read(owner)).wordings).toEqual([]);
});
