import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { ALLOW_LOOPBACK, servePages, shopPage } from '../../../../test/support/website.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { queueWeeklyReadings } from './refresh.service.ts';

const askwell = sharedAskwell(ALLOW_LOOPBACK);
const says = (days: number) =>
  `<p>We ship every order to Canada in ${days} days, with tracking and insurance.</p>`;

async function readCard(weekly = false) {
  const site = await servePages({ '/': shopPage('Shipping', says(5)) });
  onTestFinished(site.close);
  const owner = await askwell.owner();
  const { jobId } = await ok(owner.post('/api/website/read', { urls: [site.url], weekly }));
  const [id] = (await owner.finish(jobId)).result.cardIds;
  return {
    site,
    owner,
    id,
    publish: (content: string) => Object.assign(site.pages, { '/': shopPage('Shipping', content) }),
    act: (action: string) => ok(owner.post(`/api/card-sources/${id}/${action}`)),
    edit: (detail: string) => ok(owner.put(`/api/content-cards/${id}`, { contentCardData: { detail } })),
    text: async () => (await ok(owner.get(`/api/knowledge/${id}`))).detail,
    source: async () => (await ok(owner.get('/api/card-sources')))[0],
    async aWeekPasses() {
      await askwell.deps.db
        .updateTable('card_sources')
        .set({ tried_at: 0 })
        .where('card_id', '=', id)
        .execute();
      await queueWeeklyReadings(askwell.deps);
      await expect.poll(() => ok(owner.get('/api/jobs'))).toEqual([]);
    },
  };
}

test('only a change of words updates the card, flags its FAQs and can be taken back', async () => {
  const { owner, id, publish, act, text } = await readCard();
  await owner.addFaq({ answer: says(5), sources: [{ cardId: id, quote: says(5).slice(3, -4) }] });
  publish(`<div class="new-look">${says(5).replace('Canada', '<b>Canada</b>')}</div>`);
  expect(await act('read')).toEqual({ outcome: 'unchanged' });

  publish(says(9));
  expect(await act('read')).toEqual({ outcome: 'updated' });
  expect(await text()).toContain('9 days');
  await expect.poll(async () => (await owner.faqs())[0].flags).toMatchObject([{ kind: 'stale' }]);

  await act('restore');
  expect(await act('read')).toEqual({ outcome: 'pending' });
  expect(await text()).toContain('5 days');
});

test('a failed, empty or shrunken page leaves the card as it is', async () => {
  const { site, owner, id, publish, act, text, source } = await readCard();
  const before = await text();
  site.pages['/'] = (response) => response.writeHead(500).end();
  expect((await owner.post(`/api/card-sources/${id}/read`)).status).toBe(422);
  site.pages['/'] = '<div id="root"></div><script src="/app.js"></script>';
  expect((await owner.post(`/api/card-sources/${id}/read`)).body.message).toContain('JavaScript');
  expect((await source()).error).toContain('JavaScript');
  publish('<p>Back soon.</p>');
  expect(await act('read')).toEqual({ outcome: 'pending' });
  expect(await text()).toBe(before);
  expect(await source()).toMatchObject({ error: null, hasPending: true });
});

test("the owner's edit waits for their choice, even one made while the page is being fetched", async () => {
  const { site, act, edit, text } = await readCard();
  site.pages['/'] = (response) =>
    edit('<p>My own words.</p>').then(() => response.end(shopPage('Shipping', says(9))));
  expect(await act('read')).toEqual({ outcome: 'pending' });
  expect(await text()).toBe('<p>My own words.</p>');
  await act('accept');
  expect(await text()).toContain('9 days');
  await act('restore');
  expect(await text()).toBe('<p>My own words.</p>');
});

test('the weekly reading takes only due cards that ask for it, and offers a change once', async () => {
  const { site, owner, id, publish, act, edit, text, source, aWeekPasses } = await readCard();
  publish(says(9));
  await aWeekPasses();
  expect(site.requests).toHaveLength(1);

  await ok(owner.put(`/api/card-sources/${id}`, { weekly: true }));
  await aWeekPasses();
  expect(await text()).toContain('9 days');

  await edit('<p>My own words.</p>');
  publish(says(12));
  await aWeekPasses();
  expect((await source()).hasPending).toBe(true);
  await act('dismiss');
  await aWeekPasses();
  expect((await source()).hasPending).toBe(false);
  expect(await text()).toBe('<p>My own words.</p>');
});

test('a page that is read but cannot be saved is noted on its card, and waits another week', async () => {
  const { site, owner, publish, text, source, aWeekPasses } = await readCard(true);
  await askwell.deps.db
    .updateTable('pages')
    .set({ text_bytes: LIMITS.textBytesPerSite })
    .where('id', '=', owner.publicId)
    .execute();
  publish(says(120));
  await aWeekPasses();
  expect((await source()).error).toContain('at most 100 MB');
  expect(await text()).toContain('5 days');
  await queueWeeklyReadings(askwell.deps);
  await expect.poll(() => ok(owner.get('/api/jobs'))).toEqual([]);
  expect(site.requests).toHaveLength(2);
});

test('what the old address said is not held against a card that has got a new one', async () => {
  const { site, owner, id, source } = await readCard();
  const contentCardData = { url: `${site.url}/new` };
  site.pages['/'] = (response) =>
    owner.put(`/api/content-cards/${id}`, { contentCardData }).then(() => response.writeHead(500).end());
  await owner.post(`/api/card-sources/${id}/read`);
  expect(await source()).toMatchObject({ error: null, readAt: null });
});

test('a card from the form follows its page once it has been seen to match', async () => {
  const { site, owner, publish } = await readCard();
  const { html } = await ok(owner.post('/api/scrape-page', { url: site.url }));
  const [same, typed] = [
    await owner.addCard({ url: site.url, detail: html }),
    await owner.addCard({ url: site.url }),
  ];
  const read = async ({ id }) => (await ok(owner.post(`/api/card-sources/${id}/read`))).outcome;
  expect(await read(same)).toBe('unchanged');
  publish(says(9));
  expect([await read(same), await read(typed)]).toEqual(['updated', 'pending']);
});

test('a card deleted for good leaves none of its texts behind', async () => {
  const { owner, id, publish, act, aWeekPasses } = await readCard(true);
  publish(says(9));
  await act('read');
  await ok(owner.delete(`/api/content-cards/${id}`));
  await ok(owner.post('/api/bin/cards/purge', { ids: [id] }));
  await aWeekPasses();
  expect(
    await askwell.deps.db.selectFrom('card_sources').selectAll().where('card_id', '=', id).execute(),
  ).toEqual([]);
});

const linking = (href: string) =>
  `${says(5)}<p>Before you order, please read <a href="${href}">our terms</a> with care.</p>`;

test("a change of only a link's target is a change, but one of its tracking is not", async () => {
  const { publish, act, text } = await readCard();
  publish(linking('/terms-2025'));
  await act('read');
  publish(linking('/terms-2025?utm_source=spring'));
  expect(await act('read')).toEqual({ outcome: 'unchanged' });
  publish(linking('/terms-2026'));
  expect(await act('read')).toEqual({ outcome: 'updated' });
  expect(await text()).toContain('/terms-2026');
});

test('a hash of the words alone, as the first release stored it, neither hides a change nor invents one', async () => {
  const { id, publish, act, edit, text, source, aWeekPasses } = await readCard(true);
  publish(linking('/terms-2025'));
  await act('read');
  const page_hash = sha256(htmlToText(await text()).replace(/\s+/g, ''));
  const asReleased = () =>
    askwell.deps.db.updateTable('card_sources').set({ page_hash }).where('card_id', '=', id).execute();

  await asReleased();
  publish(linking('/terms-2026'));
  await aWeekPasses();
  expect(await text()).toContain('/terms-2026');

  await asReleased();
  await edit('<p>My own words.</p>');
  await aWeekPasses();
  expect((await source()).hasPending).toBe(false);
});
