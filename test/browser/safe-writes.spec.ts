import type { Page } from '@playwright/test';
import { ok } from '../support/client.ts';
import { button, expect, expectAccessible, test } from './fixtures.ts';

const questions = (count: number) => Array.from({ length: count }, (_, n) => `Question ${n + 1}?`);

/** The next such write reaches the server, but its reply does not reach the page. */
function loseReply(page: Page, path: string) {
  let lost = false;
  return page.route(`**${path}`, async (route) => {
    if (lost || route.request().method() === 'GET') return route.fallback();
    lost = true;
    await route.fetch();
    await route.abort();
  });
}

test('Save and Import take effect once, retried or double-clicked', async ({ dashboard: page, owner }) => {
  const lostReply = page.getByRole('alert').filter({ hasText: 'could not be reached' });
  await page.goto('/faq');
  await button(page, 'Add FAQ').first().click();
  await page.getByLabel('Question').fill('Once?');
  await loseReply(page, '/api/faqs');
  await button(page, 'Save').click();
  await expect(lostReply).toBeVisible();
  await button(page, 'Save').dblclick();
  await expect(page.getByRole('dialog')).toBeHidden();
  const [first, ...doubles] = await owner.faqs();
  expect(doubles).toEqual([]);

  await page.goto(`/faq?edit=${first.id}`);
  await page.getByRole('textbox', { name: 'Question' }).fill('Only once?');
  await loseReply(page, `/api/faqs/${first.id}`);
  await button(page, 'Save').click();
  await expect(lostReply).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await button(page, 'More tools').click();
  await page.getByRole('menuitem', { name: 'Import FAQs' }).click();
  const buffer = Buffer.from(['question,answer', ...questions(300).map((text) => `${text},Yes`)].join('\n'));
  await page.locator('input[type=file]').setInputFiles({ name: 'faqs.csv', mimeType: 'text/csv', buffer });
  await loseReply(page, '/api/faqs/createBulk');
  await button(page, 'Import 300 FAQs').click();
  await expect(lostReply).toBeVisible();
  await button(page, 'Import 300 FAQs').dblclick();
  await expect(page.getByText('Imported 300 FAQs.')).toBeVisible();
  expect(await owner.faqs()).toHaveLength(301);
});

test("a second editor of a card's title or a setting is told, and no bad colour is saved", async ({
  dashboard: page,
  owner,
}) => {
  const told = page.getByRole('alert').filter({ hasText: 'was changed somewhere else' });
  const stored = () => ok(owner.get(`/api/meta-data?publicId=${owner.publicId}`));
  const { id } = await owner.addCard();
  await page.goto('/knowledge');
  await button(page, 'I will do it later').click();
  await page.getByRole('button', { name: /^Edit/ }).click();
  await page.getByLabel('Knowledge Title').fill('Mine');
  await ok(owner.put(`/api/content-cards/${id}`, { contentCardData: { title: 'Theirs' } }));
  await button(page, 'Save').click();
  await expect(told).toContainText('Theirs');
  await expect(page.getByLabel('Knowledge Title')).toHaveValue('Mine');
  await button(page, 'Save my changes over it').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await ok(owner.get(`/api/knowledge/${id}`))).title).toBe('Mine');

  await page.goto('/settings');
  const name = page.getByLabel('Page Name');
  await name.fill('Mine');
  await owner.settings({ pageName: 'Theirs', darkMode: true });
  await button(page, 'Save').click();
  await expect(told).toContainText('Page name: Theirs');
  await expect(name).toHaveValue('Mine');
  await button(page, 'Save my changes over it').click();
  await expect(page.getByText('saved successfully')).toBeVisible();
  expect(await stored()).toMatchObject({ pageName: 'Mine', darkMode: true });

  const colour = page.getByLabel('Accent colour');
  await colour.fill('#12345z');
  await name.fill('Mine again');
  await button(page, 'Save').click();
  await expect(page.getByText(/Failed to save.*accent colour/)).toBeVisible();
  await expect(colour).toHaveValue('#12345z');
  await expect(colour).toHaveAttribute('aria-invalid', 'true');

  await colour.fill('teal');
  await owner.settings({ pageName: 'Theirs again' });
  await name.focus();
  await button(page, 'Save').press('Enter');
  await button(page, 'Use that version').press('Enter');
  await expect(name).toHaveValue('Theirs again');
  await button(page, 'Save').press('Enter');
  await expect.poll(stored).toMatchObject({ pageName: 'Theirs again', accentColor: '#008080' });
});

test('300 FAQs fit 320 px, move anywhere by keyboard, and Tag tells the truth', async ({
  dashboard: page,
  owner,
}) => {
  const long = 'Donaudampfschifffahrtsgesellschaft'.repeat(2).slice(0, 60);
  const answer = `<p>${long}</p><table><tr>${`<td>${long}</td>`.repeat(3)}</tr></table>`;
  await owner.addFaqs(
    questions(300).map((question, n) => ({
      question,
      answer,
      tags: [long],
      status: n ? 'published' : 'draft',
    })),
  );
  const placeOfFirst = async () =>
    (await owner.faqs()).findIndex((faq) => faq.question === 'Question 1?') + 1;
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/faq');
  await page.getByLabel('Select: Question 2?').check();
  await button(page, 'Question 2?').click();
  await expect(button(page, 'History')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await button(page, 'Tag').click();
  await button(page, 'Apply').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'Please enter a keyword to add or remove.',
  );
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Remove keywords' }).fill('unused');
  await page.keyboard.press('Enter');
  await button(page, 'Apply').press('Enter');
  await expect(page.getByText('Nothing to change')).toBeVisible();

  const handle = button(page, 'Move: Question 1?');
  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(handle).toBeFocused();
    await expect(handle).toBeInViewport();
  }
  await handle.focus();
  await press('Space', ...Array(25).fill('ArrowDown'), 'PageDown');
  await press('Space');
  await expect.poll(placeOfFirst).toBe(36);
  await press('Space', 'End', 'ArrowUp');
  await press('Space');
  await expect.poll(placeOfFirst).toBe(299);
  await press('Space', 'Home');
  await press('Escape');
  await expect(page.getByRole('listitem').filter({ has: handle })).toHaveAttribute('aria-posinset', '299');
});
