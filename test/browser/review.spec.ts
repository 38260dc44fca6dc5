import { type Owner, ok } from '../support/client.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

const drafts = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    question: `Question ${at + 1}?`,
    answer: `<p>Answer ${at + 1}.</p>`,
    alternates: [`way ${at + 1}`],
    status: 'draft',
  }));
const stored = async (owner: Owner) =>
  (await owner.faqs()).map(({ question, status }: Record<string, string>) => `${question} ${status}`);

test('forty drafts are reviewed by keyboard alone, faster than the server answers', async ({
  dashboard: page,
  owner,
}) => {
  await owner.addCard();
  await owner.addFaqs(drafts(40));
  await page.goto('/faq?status=draft');
  const current = page.locator('article[aria-current="true"]');
  await expect(current).toContainText(/Question 1\?.*Also asked as: way 1/);
  await expect(page.getByRole('list', { name: 'Keyboard shortcuts' })).toContainText('P Publish');
  await expectPresentable(page);

  await page.keyboard.type('pdjjk');
  await expect(current).toContainText('Question 4?');
  await expect(current).toBeFocused();
  await page.keyboard.press('e');
  await page.getByLabel('Question', { exact: true }).fill('Edited?');
  await page.keyboard.press('Control+s');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.type('p');
  await expect
    .poll(async () => (await stored(owner)).slice(0, 3))
    .toEqual(['Question 1? published', 'Question 3? draft', 'Edited? published']);

  await page.keyboard.type('uuu');
  await expect(current).toContainText('Question 1?');
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('40 left');
  await page.keyboard.type('pppd'.repeat(10));
  await button(page, 'Save choice').click();
  await expect(page.getByText('Your public page shows 30 FAQs.')).toBeVisible();
  await expect
    .poll(() => stored(owner))
    .toEqual(drafts(40).flatMap(({ question }, at) => (at % 4 === 3 ? [] : `${question} published`)));
  await expect(page.getByRole('list', { name: 'Open questions' })).toBeVisible();
  await expectPresentable(page);
});

test('a key decides nothing while the owner types, or while the draft is out of sight', async ({
  dashboard: page,
  owner,
}) => {
  await owner.addFaqs(drafts(20));
  await page.goto('/faq?status=draft');
  const search = page.getByLabel('Search FAQs');
  await search.pressSequentially('pd');
  await expect(search).toHaveValue('pd');
  await search.clear();
  await search.blur();
  await page.getByRole('article', { name: 'Question 20?' }).scrollIntoViewIfNeeded();
  await page.keyboard.press('p');
  await expect(page.getByRole('article', { name: 'Question 1?' })).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('20 left');
});

test('a double click decides one draft, not also the next', async ({ dashboard: page, owner }) => {
  await owner.addFaqs(drafts(3));
  await page.goto('/faq?status=draft');
  await button(page, 'Discard').first().dblclick({ delay: 50 });
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('2 left · Discarded: Question 1?');
});

test('discarding the only draft can be undone, and a refused decision brings it back', async ({
  dashboard: page,
  owner,
}) => {
  await owner.addFaqs(drafts(1));
  await page.goto('/faq?status=draft');
  await button(page, 'Discard').click();
  await expect.poll(() => stored(owner)).toEqual([]);
  await button(page, 'Undo').click();
  await expect.poll(() => stored(owner)).toEqual(['Question 1? draft']);

  await page.route('**/api/faqs/publish', (route) => route.fulfill({ status: 502 }));
  await button(page.getByRole('article'), 'Publish').click();
  await expect(page.getByRole('alert')).toContainText('An unexpected error occurred');
  await expect(page.getByRole('article', { name: 'Question 1?' })).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
});

test('the question about cards, once closed, leaves them as they are and is not asked again', async ({
  dashboard: page,
  owner,
}) => {
  await owner.addCard({ useInChat: false });
  await owner.addFaqs(drafts(2));
  await page.goto('/faq?status=draft');
  await button(page, 'Publish all').click();
  const dialog = page.getByRole('dialog', { name: 'Which documents may the chatbot quote?' });
  await dialog.getByRole('checkbox').check();
  const noted = page.waitForResponse('**/api/MetaData');
  await page.keyboard.press('Escape');
  await noted;

  await page.goto(`/faq?edit=${(await owner.faqs())[0].id}`);
  await page.getByRole('textbox', { name: 'Answer' }).fill('Something else.');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await ok(owner.get('/api/content-cards'))).contentCards).toMatchObject([{ useInChat: false }]);
});
