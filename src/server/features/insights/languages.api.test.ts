import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { createClient, ok } from '../../../../test/support/client.ts';
import { bilingual, GERMAN } from '../../../../test/support/translations.ts';

const askwell = sharedAskwell();

test('figures and gaps go by language, also one that the site does not offer', async () => {
  const { owner, path } = await bilingual(await askwell.owner());
  const send = (browser: string, call: string, body = {}) =>
    ok(
      createClient(askwell.url).post(
        `/api/${call}`,
        { publicId: owner.publicId, visitorId: browser, ...body },
        { 'accept-language': browser },
      ),
    );
  await send('de-AT,en;q=0.8', 'log-visit', { language: 'de' });
  await send('fr', 'log-visit');
  await send('fr-CA', 'log-visit');
  await send('sw', 'log-visit');
  await send('de', 'log-search', { language: 'de', query: 'Stadt', results: 0 });
  await send('fr', 'chat', { message: 'Est-ce que je peux venir avec mon chien ?' });
  await send('fr', 'chat', { message: 'What does delivery cost?' });

  expect((await ok(owner.get('/api/analytics'))).languages).toEqual([
    { language: 'fr', offered: false, views: 0, preferred: 2, questions: 1, unanswered: 1 },
    { language: 'de', offered: true, views: 1, preferred: 1, questions: 1, unanswered: 1 },
    { language: 'sw', offered: false, views: 0, preferred: 1, questions: 0, unanswered: 0 },
    { language: 'en', offered: true, views: 3, preferred: 0, questions: 1, unanswered: 0 },
  ]);
  expect(await ok(owner.get('/api/gaps?language=fr'))).toMatchObject({
    gaps: [{ languages: ['fr'] }],
    languages: ['de', 'fr'],
    totals: { open: 1 },
  });

  const german = async () => (await ok(owner.get('/api/gaps?language=de'))).totals;
  expect(await german()).toMatchObject({ open: 1 });
  await ok(owner.put(path, { ...GERMAN, question: 'Stadt?' }));
  expect(await german()).toMatchObject({ open: 0, closed: 1 });
});
