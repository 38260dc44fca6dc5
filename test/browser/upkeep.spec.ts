import { createClient, type Owner, ok } from '../support/client.ts';
import { changeCard } from '../support/stale.ts';
import { expect, expectPresentable, test } from './fixtures.ts';

const RETURNS = 'You can return unused items within 30 days of delivery.';
const PAYMENT = 'We accept Visa, Mastercard and PayPal.';
const DETAIL = `<p>${RETURNS}</p><p>${PAYMENT}</p>`;

async function addShop(owner: Owner) {
  const card = await owner.addCard({ title: 'Terms', detail: DETAIL });
  const from = (quote: string) => [{ cardId: card.id, quote }];
  await owner.addFaqs([
    { question: 'Can I return an item?', answer: '<p>Yes, within 30 days.</p>', sources: from(RETURNS) },
    { question: 'What is your return policy?', answer: '<p>We have a 30-day policy.</p>' },
    { question: 'How can I pay?', answer: `<p>${PAYMENT}</p>`, sources: from(PAYMENT) },
  ]);
  return card;
}

const answers = async (owner: Owner) => (await owner.faqs()).map((faq: { answer: string }) => faq.answer);

test('an unsupported fact is highlighted and held back until it is confirmed', async ({
  dashboard: page,
  owner,
}) => {
  await owner.addFaqs([
    {
      question: 'What does shipping cost?',
      answer: '<p>It costs <strong>$9</strong> and takes 5 days.</p>',
      status: 'draft',
      flags: [{ kind: 'unsupported', text: '$9' }],
    },
  ]);
  await page.goto('/faq');
  await page.getByRole('button', { name: 'Review drafts' }).click();
  const publishAll = page.getByRole('button', { name: 'Publish all' });
  await expect(page.locator('mark')).toHaveText('$9');
  await expect(publishAll).toBeHidden();
  await expect(page.getByText('This one still needs a fact checked.')).toBeVisible();
  await expectPresentable(page);

  await page.getByRole('button', { name: 'Confirm it is correct' }).click();
  await expect(publishAll).toBeEnabled();
  await expect(page.locator('mark')).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.locator('mark')).toHaveText('$9');
  await expect(publishAll).toBeHidden();
});

test('stale answers are fixed in one click, and that can be undone', async ({ dashboard: page, owner }) => {
  const card = await addShop(owner);
  const before = await answers(owner);
  await ok(
    owner.put(`/api/content-cards/${card.id}`, {
      contentCardData: { detail: `<p>${RETURNS.replace('30', '14')}</p>` },
    }),
  );
  await page.goto('/faq');
  await expect(page.getByText('3 answers need attention')).toBeVisible();
  await expect(page.getByText('Needs attention', { exact: true })).toHaveCount(3);

  await page.getByRole('button', { name: 'Review changes' }).click();
  const dialog = page.getByRole('dialog');
  const returns = dialog.getByRole('article', { name: 'Can I return an item?' });
  await expect(returns.locator('del')).toHaveText('30');
  await expect(returns.locator('ins')).toHaveText('14');
  await expectPresentable(page);
  await returns.getByRole('button', { name: 'Accept fix' }).click();
  await expect(returns).toBeHidden();
  expect((await answers(owner))[0]).toBe('<p>Yes, within 14 days.</p>');
  await dialog.getByRole('button', { name: 'Undo' }).waitFor();
  await page.keyboard.press('Tab');
  await expect(dialog.getByRole('button', { name: 'Undo' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(returns).toBeVisible();
  expect(await answers(owner)).toEqual(before);

  await dialog.getByRole('button', { name: 'Accept 2 fixes' }).click();
  await expect(returns).toBeHidden();
  await dialog.getByRole('button', { name: 'Move to bin' }).click();
  await expect(dialog.getByText('Nothing needs attention')).toBeVisible();
  expect(await answers(owner)).toEqual(['<p>Yes, within 14 days.</p>', '<p>We have a 14-day policy.</p>']);
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(dialog.getByText('Fixed 2 answers')).toBeVisible();
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(dialog.getByRole('article')).toHaveCount(3);
  expect(await answers(owner)).toEqual(before);
});

test('answers in doubt are decided one by one, apart from the sure fixes', async ({
  dashboard: page,
  owner,
}) => {
  const card = await addShop(owner);
  await owner.addFaqs([
    { question: 'When do gift cards expire?', answer: '<p>After 30 days.</p>' },
    { question: 'What if I do not like it?', answer: '<p>Tell us within 30 days.</p>' },
    { id: 10000001, question: 'How much is delivery?', answer: '<p>It is $5.</p>' },
    { question: 'What does delivery cost?', answer: '<p>$7, anywhere.</p>' },
  ]);
  await changeCard(owner, card.id, DETAIL.replace('30', '14'));
  await page.goto('/faq');
  await expect(page.getByText('2 others mention what changed.')).toBeVisible();
  await page.getByRole('button', { name: 'Review changes' }).click();
  const dialog = page.getByRole('dialog');
  const giftCards = dialog.getByRole('article', { name: 'When do gift cards expire?' });
  await expect(giftCards).toContainText('also mentions 30 days');
  await expectPresentable(page);

  await dialog.getByRole('button', { name: 'Accept 2 fixes' }).click();
  await giftCards.getByRole('button', { name: 'Still correct' }).click();
  await expect(giftCards).toBeHidden();
  await dialog.getByRole('button', { name: 'Change this too' }).click();
  const pair = dialog.getByRole('region', { name: 'Answers that disagree' });
  await expect(pair.locator('mark')).toHaveText(['$5', '$7']);
  await pair.getByRole('button', { name: 'Both are correct' }).click();
  await expect(dialog.getByText('Nothing needs attention')).toBeVisible();
  expect((await answers(owner)).slice(3, 5)).toEqual([
    '<p>After 30 days.</p>',
    '<p>Tell us within 14 days.</p>',
  ]);
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(pair).toBeVisible();
});

test('on a phone, a toast leaves the Undo of a fix uncovered', async ({ dashboard: page, owner }) => {
  await changeCard(owner, (await addShop(owner)).id, DETAIL.replace('30', '14'));
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto('/faq');
  await page.getByRole('button', { name: 'Review changes' }).click();
  await page.getByRole('button', { name: 'Accept fix' }).first().click();
  const undo = page.getByRole('dialog').getByRole('button', { name: 'Undo' });
  const { y: undoTop } = await undo.boundingBox();
  const toastBottom = await page
    .locator('.mantine-Notifications-root[data-position="bottom-left"]')
    .evaluate((toasts) => toasts.getBoundingClientRect().bottom);
  expect(toastBottom).toBeLessThan(undoTop);
});

test('one stale answer can be kept as it is from its own row', async ({ dashboard: page, owner }) => {
  await changeCard(owner, (await addShop(owner)).id, DETAIL.replace('30', '14'));
  await page.goto('/faq');
  await page.getByRole('button', { name: /^What is your return policy/ }).click();
  await expect(page.locator('mark')).toHaveText('30-day');
  await page.getByRole('button', { name: 'See what changed' }).click();
  await page.getByRole('button', { name: 'Still correct' }).click();
  await expect(page.getByText('1 answer needs attention')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('2 answers need attention')).toBeVisible();
});

test('clean-up merges duplicates, settles a contradiction and orders by clicks, all undoably', async ({
  dashboard: page,
  owner,
}) => {
  const ids = await owner.addFaqs([
    { question: 'Do you ship to Canada?', answer: '<p>Yes.</p>' },
    { question: 'Do you ship to Mexico?', answer: '<p>Yes.</p>' },
    { question: 'How much does shipping cost?', answer: '<p>Shipping is $5.</p>' },
    { question: 'What is the price of delivery?', answer: '<p>It costs $7.</p>' },
    { question: 'How do I cancel my subscription?', answer: '<p>In your account.</p>', tags: ['account'] },
    { question: 'How can I cancel my plan?', answer: '<p>Open your account and choose Cancel.</p>' },
  ]);
  await ok(
    createClient(owner.url).post(`/api/log-faq-click/${owner.publicId}`, {
      publicId: owner.publicId,
      faqId: ids[5],
    }),
  );
  const content = async () =>
    (await owner.faqs()).map(({ revision: _, ...faq }: { revision: number }) => faq);
  const before = await content();

  await page.goto('/faq');
  await page.getByRole('button', { name: 'Clean Up FAQs' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('radio', { name: 'How can I cancel my plan?' })).toBeChecked();
  await expect(dialog.getByRole('button', { name: 'Merge 1 duplicate' })).toBeVisible();
  await expect(dialog.getByText('Mexico')).toBeHidden();
  expect((await dialog.locator('mark').allTextContents()).sort()).toEqual(['$5', '$7']);
  await expectPresentable(page);

  await dialog.getByRole('radio', { name: 'What is the price of delivery?' }).check();
  await dialog.getByRole('checkbox', { name: 'Order the list by clicks' }).check();
  await dialog.getByRole('button', { name: 'Merge 2 duplicates' }).click();
  await expect(page.getByText('2 duplicates merged. FAQs ordered by clicks.')).toBeVisible();
  expect(await owner.faqs()).toMatchObject([
    { id: ids[5], tags: ['account'], alternates: ['How do I cancel my subscription?'] },
    { id: ids[0] },
    { id: ids[1] },
    { id: ids[3] },
  ]);

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('button', { name: 'How much does shipping cost?', exact: true })).toBeVisible();
  expect(await content()).toEqual(before);
});

test('a change far down the screen points to the answers that it has outdated', async ({
  dashboard: page,
  owner,
}) => {
  for (const title of ['Hours', 'Parking', 'Gifts'])
    await owner.addCard({ title, detail: `<p>${title}.</p>` });
  await owner.addCard({
    title: 'Returns',
    detail: '<h2>Can I return it?</h2><p>You have 30 days to return it. A return costs $4.</p>',
  });
  await owner.generate();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/knowledge');
  await page.getByRole('button', { name: 'Delete Returns' }).click();
  await page.getByRole('button', { name: 'Yes' }).click();
  await page.getByRole('button', { name: 'Review', exact: true }).click();
  const answer = page.getByRole('article', { name: 'Can I return it?' });
  await expect(answer.getByText('The card Returns was deleted.')).toHaveCount(1);
});
