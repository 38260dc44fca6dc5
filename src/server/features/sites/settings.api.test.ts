import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { PNG } from '../../../../test/support/pictures.ts';

const askwell = sharedAskwell();
const settingsOf = (owner: Owner, server = askwell) =>
  ok(server.visitor().get(`/api/meta-data?publicId=${owner.publicId}`));

test('a new page has its defaults', async () => {
  expect(await settingsOf(await askwell.owner())).toMatchObject({
    pageName: 'Help',
    font: 'Inter',
    categoryNumber: 8,
    chatbot: true,
    darkMode: false,
    language: 'en',
    timeZone: 'UTC',
    logo: null,
  });
  expect((await askwell.visitor().get('/api/meta-data?publicId=unknown')).status).toBe(404);
});

test('changes show at once and keep the fields left out, also when made together', async () => {
  const owner = await askwell.owner();
  const before = await settingsOf(owner);
  const [saved] = await Promise.all([
    owner.settings({ email: owner.email, pageName: ' Tea  & Co ', categoryNumber: '5' }),
    owner.settings({ darkMode: true, font: 'open sans' }),
  ]);
  expect(saved.message).toBe('FAQ Page data saved successfully!');
  expect(await settingsOf(owner)).toEqual({
    ...before,
    pageName: 'Tea & Co',
    categoryNumber: 5,
    darkMode: true,
    font: 'Open Sans',
  });
});

test('another process sees a change', async () => {
  const owner = await askwell.owner();
  const replica = await startAskwell(askwell.settings);
  await settingsOf(owner, replica);
  await owner.settings({ pageName: 'Support' });
  await expect.poll(async () => (await settingsOf(owner, replica)).pageName).toBe('Support');
});

test('bad values are refused by name and change nothing', async () => {
  const owner = await askwell.owner();
  const before = await settingsOf(owner);
  const foreignImage = (await ok((await askwell.owner()).upload('/api/images', 'a.png', PNG))).url;
  const refusals: [object, string][] = [
    [{ pageName: ' ' }, 'Please enter a page name and select a banner.'],
    [{ banner: '' }, 'Please enter a page name and select a banner.'],
    [{ banner: 'javascript:x()' }, 'one of the banners'],
    [{ logo: foreignImage }, 'upload an image'],
    [{ font: 'Wingdings' }, 'one of these fonts'],
    [{ timeZone: 'Mars/Olympus' }, 'time zone'],
    [{ accentColor: 'red;x' }, '#rrggbb'],
    [{ categoryNumber: 0 }, 'from 1 to 50'],
    [{ chatbot: 'yes' }, '"chatbot" must be a boolean.'],
  ];
  for (const [change, words] of refusals) {
    const { status, body } = await owner.put('/api/MetaData', { darkMode: true, ...change });
    expect([status, body.message]).toEqual([400, expect.stringContaining(words)]);
  }
  expect(await settingsOf(owner)).toEqual(before);
});

test('of two changes to one setting the second is refused, and changes to different ones both hold', async () => {
  const owner = await askwell.owner();
  const { settings: basedOn } = await owner.settings({ pageName: 'Help' });
  const save = (change: object) => owner.put('/api/MetaData', { ...change, basedOn });
  const replies = await Promise.all([save({ pageName: 'Mine' }), save({ pageName: 'Yours' })]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  const pageName = replies.find(({ status }) => status === 200)?.body.settings.pageName;

  expect((await save({ pageName: 'Third', font: 'Lora' })).status).toBe(409);
  expect((await save({ pageName, darkMode: true })).body.settings).toEqual({
    ...basedOn,
    pageName,
    darkMode: true,
  });
});
