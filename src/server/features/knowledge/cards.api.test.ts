import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { summariesDone } from '../../../../test/support/with-model.ts';

const askwell = sharedAskwell();
const cardsOf = async (owner: Owner, query = '') =>
  (await ok(owner.get(`/api/content-cards${query}`))).contentCards;
const titlesOf = async (owner: Owner, query = '') => (await cardsOf(owner, query)).map((card) => card.title);
const change = async (owner: Owner, id: string, contentCardData: object) =>
  (await ok(owner.put(`/api/content-cards/${id}`, { email: owner.email, contentCardData }))).contentCard;

test('a card is added, listed by page or address, and deleted', async () => {
  const owner = await askwell.owner();
  const card = await owner.addCard();
  expect(card).toEqual({
    id: expect.any(String),
    title: 'Shipping',
    detail: '<p>We ship to Canada in 5 days.</p>',
    description: 'We ship to Canada in 5 days.',
    url: null,
    useInChat: false,
    revision: 1,
  });
  for (const query of [`?publicId=${owner.publicId}`, `/${encodeURIComponent(owner.email)}`]) {
    expect(await titlesOf(owner, query)).toEqual(['Shipping']);
  }

  const deleted = await ok(owner.delete(`/api/content-cards/${card.id}?email=${owner.email}`));
  expect(deleted.message).toBe('Content card deleted successfully');
  expect(await cardsOf(owner)).toEqual([]);
  expect((await owner.delete(`/api/content-cards/${card.id}`)).status).toBe(404);
});

test('a caller that sends only a description has sent the detail', async () => {
  const owner = await askwell.owner();
  const card = await owner.addCard({
    title: '',
    detail: undefined,
    description: 'Open daily.\nClosed in May.',
  });
  expect(card).toMatchObject({ title: 'Open daily.', detail: '<p>Open daily.<br />Closed in May.</p>' });
  expect((await change(owner, card.id, { description: 'Open on Mondays.' })).detail).toBe('Open on Mondays.');
});

async function summarised(owner: Owner) {
  const detail = Array.from(
    { length: 40 },
    (_, size) => `<p>Parcel size ${size} costs ${size + 5} euros.</p>`,
  ).join('');
  const asSaved = await owner.addCard({ detail });
  await summariesDone(owner);
  const [card] = await cardsOf(owner);
  return { asSaved, card };
}

test('the summary follows the save, and sending it back never replaces the text', async () => {
  const owner = await askwell.owner();
  const { asSaved, card } = await summarised(owner);
  expect(card.description).not.toBe(asSaved.description);
  expect(card.description.length).toBeLessThan(card.detail.length / 2);
  for (const { description } of [card, asSaved]) {
    for (const sent of [{ description }, { description, detail: card.detail }]) {
      expect(await change(owner, card.id, { ...sent, title: 'Parcels' })).toEqual({
        ...card,
        title: 'Parcels',
        revision: 2,
      });
    }
  }
});

test('a card that is read, edited in one field and sent back has that edit', async () => {
  const owner = await askwell.owner();
  const { card } = await summarised(owner);
  const described = { ...card, description: 'Prices by size' };
  await change(owner, card.id, described);
  expect(await cardsOf(owner)).toEqual([{ ...described, revision: 2 }]);

  const contentCardData = { ...card, description: 'word '.repeat(1000) };
  expect((await owner.put(`/api/content-cards/${card.id}`, { contentCardData })).status).toBe(413);

  expect(await change(owner, card.id, { ...described, detail: '<p>Parcels are free.</p>' })).toMatchObject({
    detail: '<p>Parcels are free.</p>',
    description: 'Parcels are free.',
  });
});

test('of several edits based on one text, one wins, and other fields can still be saved', async () => {
  const owner = await askwell.owner();
  const { id, detail: basedOn } = await owner.addCard();
  const save = (contentCardData: object) =>
    owner.put(`/api/content-cards/${id}`, { contentCardData, basedOn });
  const replies = await Promise.all(['Mine', 'Yours', 'Theirs'].map((detail) => save({ detail })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  const detail = replies.find(({ status }) => status === 200)?.body.contentCard.detail;
  expect((await ok(save({ title: 'Post' }))).contentCard).toMatchObject({ title: 'Post', detail });
});

test('fields left out keep their values', async () => {
  const owner = await askwell.owner();
  const { id, detail } = await owner.addCard({ url: 'example.com/shipping' });
  expect(await change(owner, id, { title: 'Post' })).toMatchObject({
    detail,
    url: 'http://example.com/shipping',
    useInChat: true,
  });
  expect(await change(owner, id, { useInChat: false, url: '' })).toMatchObject({
    title: 'Post',
    detail,
    url: null,
    useInChat: false,
  });
});

test.each(['', '   ', '<p><br></p>', '<script>alert(1)</script>'])(
  'the empty card %j is refused and loses nothing',
  async (detail) => {
    const owner = await askwell.owner();
    const card = await owner.addCard();
    const refusal = { status: 400, body: { message: expect.stringContaining('This card is empty') } };
    expect(await owner.post('/api/content-cards', { contentCardData: { title: 'A', detail } })).toMatchObject(
      refusal,
    );
    expect(await owner.put(`/api/content-cards/${card.id}`, { contentCardData: { detail } })).toMatchObject(
      refusal,
    );
    expect(await cardsOf(owner)).toMatchObject([{ detail: card.detail }]);
  },
);

test('many cards are saved at once, all or nothing', async () => {
  const owner = await askwell.owner();
  const { id } = await owner.addCard();
  const contentCards = [
    { id, title: 'One' },
    { title: 'Two', detail: 'b' },
    { title: 'Three', detail: 'c' },
  ];

  const unknown = await owner.post('/api/save', {
    contentCards: [...contentCards, { id: 'gone', title: 'Four' }],
  });
  const empty = await owner.post('/api/save', { contentCards: [...contentCards, { title: 'Four' }] });
  expect([unknown.status, empty.status]).toEqual([404, 400]);
  expect(empty.body.message).toMatch(/^Entry 4: /);
  expect(await titlesOf(owner)).toEqual(['Shipping']);

  expect((await ok(owner.post('/api/save', { contentCards }))).contentCards).toMatchObject(contentCards);
  expect(await titlesOf(owner)).toEqual(['One', 'Two', 'Three']);
  expect(await titlesOf(owner, '?limit=1&offset=1')).toEqual(['Two']);
});

test('a deleted card comes back from the bin until it is purged', async () => {
  const owner = await askwell.owner();
  const { id, detail } = await owner.addCard();
  const ids = [id];
  expect((await owner.post('/api/bin/cards/purge', { ids })).status).toBe(404);
  await ok(owner.delete(`/api/content-cards/${id}`));
  expect(await ok(owner.get('/api/bin/cards'))).toMatchObject([{ id, title: 'Shipping' }]);
  await ok(owner.post('/api/bin/cards/restore', { ids }));
  expect(await cardsOf(owner)).toMatchObject([{ id, detail }]);

  await ok(owner.delete(`/api/content-cards/${id}`));
  await ok(owner.post('/api/bin/cards/purge', { ids }));
  expect(await ok(owner.get('/api/bin/cards'))).toEqual([]);
  expect((await owner.post('/api/bin/cards/restore', { ids })).status).toBe(404);
});

test('text that PostgreSQL cannot store is cleaned', async () => {
  const owner = await askwell.owner();
  await owner.addCard({ title: 'A\0B\ud800', detail: '<p>C\0D&#0;\udc00</p>' });
  expect(await cardsOf(owner)).toMatchObject([{ title: 'AB\uFFFD', detail: '<p>CD\uFFFD\uFFFD</p>' }]);
  expect((await owner.get('/api/knowledge/a%00b')).status).toBe(404);
});

test('a long card is sanitised like a short one', async () => {
  const owner = await askwell.owner();
  const { detail } = await owner.addCard({ detail: '<p onclick="x()">Größe</p>'.repeat(3000) });
  expect(detail).toBe('<p>Größe</p>'.repeat(3000));
});
