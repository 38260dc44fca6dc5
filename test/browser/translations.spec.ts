import { ok } from '../support/client.ts';
import { bilingual, ENGLISH, GERMAN } from '../support/translations.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

test('an owner translates by hand and by file, and mends what a new price took down', async ({
  dashboard: page,
  owner,
}) => {
  const { faq, name, german, reword } = await bilingual(owner);
  await owner.settings({ languages: [] });
  const dialog = page.getByRole('dialog', { name: 'German translation' });
  const answer = dialog.getByRole('textbox', { name: 'Answer' });

  await test.step('with one language there is only the setting', async () => {
    await page.goto('/faq');
    await button(page, 'More tools').click();
    await expect(page.getByRole('menuitem', { name: 'Bin' })).toBeVisible();
    await expect(page.getByText(/translat/i)).toHaveCount(0);
    await page.goto('/settings');
    await page.getByPlaceholder('Add a language').fill('Germ');
    await page.getByRole('option', { name: 'German (Deutsch)' }).click();
    await page.keyboard.press('Escape');
    await button(page, 'Save').click();
    await page.getByRole('link', { name: 'translations' }).click();
    await expect(page.getByText('No language model is connected')).toBeVisible();
  });

  await test.step('a wrong price is pointed out', async () => {
    await page.getByRole('button', { name: faq.question }).click();
    await dialog.getByRole('textbox', { name: 'Question' }).fill(GERMAN.question);
    await answer.fill('In der Stadt kostet sie 6 $.');
    await button(dialog, 'Publish').click();
    await expect(dialog.getByText('Nothing was saved yet. Not as in the original: 6 $')).toBeVisible();
    await expect(button(dialog, 'Publish anyway')).toBeVisible();
    expect((await ok(owner.get(`/api/faqs/${faq.id}/translations`))).translations).toEqual([]);
    await button(dialog, 'Save draft').click();
    await expect(dialog.getByText('Not in the original: 6 $', { exact: true })).toBeVisible();
    await answer.fill('In der Stadt kostet sie 5 $.');
    await button(dialog, 'Publish').click();
    await expect(button(page, 'German, Published: 1')).toBeVisible();
  });

  await test.step("a translator's file becomes a draft", async () => {
    await button(page, 'XLIFF or spreadsheet').click();
    const sheet = (await owner.get('/api/translations/de/export?format=csv&only=due')).text;
    const buffer = Buffer.from(sheet.replace('"Help",""', '"Help","Hilfe"'));
    await page.getByLabel('Translated file').setInputFiles({ name: 'de.csv', mimeType: 'text/csv', buffer });
    await expect(page.getByText('German: 1 draft.')).toBeVisible();
    await page.keyboard.press('Escape');
    await expectPresentable(page);
    await button(page, 'Publish 1 draft').click();
    await button(page, 'Yes').click();
    await expect(button(page, 'German, Published: 2')).toBeVisible();
  });

  await test.step('a new price takes it down, and an approved proposal brings it back', async () => {
    await reword(ENGLISH.answer.replace('5', '7'));
    await ok(
      owner.put('/api/translations/de/proposal', {
        ...name,
        title: GERMAN.question,
        body: GERMAN.answer.replace('5', '7'),
      }),
    );
    await page.goto('/faq');
    await expect(page.getByText('1 translation was taken down')).toBeVisible();
    await page.getByRole('link', { name: 'See translations' }).click();
    await expect(button(page, 'XLIFF or spreadsheet')).toBeVisible();
    await page.getByRole('button', { name: faq.question }).click();
    await expect(dialog.getByRole('group', { name: 'When translated' }).locator('del')).toContainText('5');
    await expect(answer).toBeVisible();
    await expectPresentable(page);
    await button(dialog, 'Approve').click();
    await expect(dialog).toBeHidden();
    expect(await german()).toMatchObject({ outdated: false, body: expect.stringContaining('7 $') });
  });
});

test('saving a new price far down the list says there that its translation went off the page', async ({
  dashboard: page,
  owner,
}) => {
  await owner.addFaqs(
    Array.from({ length: 25 }, (_, at) => ({ question: `Question ${at}?`, answer: 'Yes.' })),
  );
  const { faq, path } = await bilingual(owner);
  await ok(owner.put(path, GERMAN));
  const counted = page.waitForResponse('**/api/translations/due');
  await page.goto(`/faq?edit=${faq.id}`);
  await counted;
  await page.getByRole('textbox', { name: 'Answer' }).fill('Delivery costs $7 in teh city.');
  await button(page, 'Save').click();
  await expect(page.getByText('1 translation is off your page until updated.')).toBeInViewport();
  await button(page, 'Update').click();
  await expect(page.getByText('Taken down', { exact: true })).toBeVisible();
});
