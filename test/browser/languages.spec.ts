import type { Page } from '@playwright/test';
import { ok } from '../support/client.ts';
import { ENGLISH, GERMAN } from '../support/translations.ts';
import { button, expect, expectAccessible, expectPresentable } from './fixtures.ts';
import { test } from './visitor.ts';

test.use({ locale: 'de-AT' });

async function askChat(page: Page, question: string) {
  await button(page, 'Mit uns chatten').click();
  await page.locator('#chat textarea').fill(question);
  await page.keyboard.press('Enter');
  return page.locator('.chat-reply').last();
}

test('from adding a language to a changed price, which takes the translation off page, search and chat', async ({
  dashboard: page,
  owner,
  openHost,
}) => {
  const faq = await owner.addFaq(ENGLISH);
  await page.goto('/settings');
  await page.getByPlaceholder('Add a language').fill('German');
  await page.getByRole('option', { name: /German/ }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Save').click();
  await expect(page.getByText('Unsaved changes')).toBeHidden();
  await ok(owner.put(`/api/faqs/${faq.id}/translations/de`, GERMAN));

  await button(page, 'Reword').click();
  await page.getByLabel('Language of the texts').selectOption('de');
  await page.getByLabel('Find a text').fill('helpful');
  await page.getByLabel('Was this helpful?').fill('Hat das geholfen?');
  await expectPresentable(page);
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto(`/view/${owner.publicId}`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.getByRole('link', { name: 'Auf Deutsch lesen' }).click();
  await page.getByText(GERMAN.question).click();
  await expect(page.getByText('Hat das geholfen?')).toBeVisible();
  await page.getByRole('combobox').fill('Lieferung');
  await expect(page.getByRole('option')).toContainText('5 $');
  await expect(await askChat(page, GERMAN.question)).toContainText('5 $');

  await ok(owner.put(`/api/faqs/${faq.id}`, { answer: '<p>Delivery costs $7 in the city.</p>' }));
  await page.reload();
  await expect(page.locator('#list .prose[lang=en]')).toHaveText('Delivery costs $7 in the city.');
  await page.getByRole('combobox').fill('Lieferung');
  await expect(page.getByRole('option')).toContainText('$7');
  await page.keyboard.press('Escape');
  await expect(await askChat(page, ENGLISH.question)).toContainText('$7');
  await button(page, 'Chat schließen').click();

  await page.locator('#languages summary').click();
  await expect(page.locator('#languages summary')).toHaveCSS('color', 'rgb(255, 255, 255)');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(page.getByRole('link', { name: 'Auf Deutsch lesen' })).toBeHidden();

  await openHost(
    `<script src="${owner.url}/embed.js" data-page="${owner.publicId}" data-language="de"></script>`,
  );
  await expect(page.frameLocator('iframe').getByPlaceholder('Antworten suchen')).toBeVisible();
});
