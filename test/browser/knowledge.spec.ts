import { ok, PASSWORD } from '../support/client.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

test('cards are added, edited, deleted and brought back', async ({ dashboard: page, owner }) => {
  await page.goto('/knowledge');
  await button(page, 'Add Knowledge').first().waitFor();
  await expectPresentable(page);
  await button(page, 'Add Knowledge').first().click();
  await page.getByLabel('Knowledge Title').fill('Returns');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('This card is empty');
  await expect(page.getByLabel('Knowledge Title')).toHaveValue('Returns');
  await expectPresentable(page);

  const detail = page.getByRole('textbox', { name: 'Detail' });
  await detail.fill('You can return anything within 30 days of delivery.');
  await page.keyboard.press('Escape');
  await button(page, 'No').click();
  await button(page, 'Save').click();
  const card = page.getByRole('article', { name: 'Returns' });
  await expect(card).toContainText('• You can return anything within 30 days');
  await expect(card).toContainText('Hidden from chat');
  await expectPresentable(page);

  await button(card, 'Edit Returns').click();
  await expect(page.getByRole('dialog', { name: 'Edit Knowledge' })).toBeVisible();
  await detail.fill('You can return anything within 14 days of delivery.');
  await button(page, 'Save').click();
  await expect(card).toContainText('14 days');
  await card.getByRole('switch').click();
  await expect.poll(async () => (await ok(owner.get('/api/knowledge')))[0].useInChat).toBe(true);

  await button(card, 'Delete Returns').click();
  await expect(page.getByRole('dialog', { name: 'Confirm Delete' })).toContainText(
    'Are you sure you want to delete this content card?',
  );
  await button(page, 'Yes').click();
  await expect(card).toBeHidden();
  await button(page, 'Undo').click();
  await expect(card).toBeVisible();
});

test('arriving with cards but no FAQs brings a reminder', async ({ dashboard: page, owner }) => {
  await owner.addCard({ detail: '<h2>Do you ship to Canada?</h2><p>Yes, we ship to Canada in 5 days.</p>' });
  const reminder = page.getByRole('dialog', { name: 'Content Cards Found, but No FAQs Generated' });
  await page.goto('/knowledge');
  await button(reminder, 'I will do it later').click();
  await expect(reminder).toBeHidden();
  await page.reload();
  await button(reminder, 'Generate FAQ').click();
  await expect(page.getByRole('article', { name: 'Do you ship to Canada?' })).toBeVisible();
});

test('the example comes with one click and leaves with its FAQs', async ({ dashboard: page, owner }) => {
  await page.goto('/knowledge');
  await button(page, 'Try an example business').click();
  await expect(page.getByRole('article')).toHaveCount(4);
  await owner.generate();
  await button(page, 'Remove the example').click();
  await button(page, 'Yes').click();
  await expect(page.getByText("Welcome! Let's Get Started.")).toBeVisible();
  expect(await owner.faqs()).toEqual([]);
});

test('text survives a session that ends while writing', async ({ dashboard: page, owner }) => {
  await page.goto('/knowledge');
  await button(page, 'Add Knowledge').first().click();
  await page.getByRole('textbox', { name: 'Detail' }).fill('An hour of careful writing.');
  await owner.post('/api/signout');
  await button(page, 'Save').click();

  await expect(page.getByRole('dialog', { name: 'Sign in to Askwell' })).toContainText(
    'Please sign in again',
  );
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign In').click();
  await expect(page.getByRole('textbox', { name: 'Detail' })).toHaveText('An hour of careful writing.');
  await button(page, 'Save').click();
  await expect(page.getByRole('article')).toContainText('An hour of careful writing.');
});

test('a list that cannot be loaded says so and can be tried again', async ({ dashboard: page }) => {
  await page.route('**/api/knowledge', (route) =>
    route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }),
  );
  await page.goto('/knowledge');
  await expect(page.getByText('An unexpected error occurred. Please try again later.')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText("Welcome! Let's Get Started.")).toBeVisible();
});

test("a card that a colleague changed meanwhile is overwritten only on the owner's word", async ({
  dashboard: page,
  owner,
}) => {
  const { id } = await owner.addCard();
  await owner.addFaq();
  const change = (detail: string) =>
    ok(owner.put(`/api/content-cards/${id}`, { contentCardData: { detail } }));
  const stored = async () => (await ok(owner.get(`/api/knowledge/${id}`))).detail;
  const detail = page.getByRole('textbox', { name: 'Detail' });
  await page.goto('/knowledge');
  await button(page, 'Edit Shipping').click();
  await detail.fill('Mine.');
  await change('<p>Theirs.</p>');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/changed somewhere else.*Theirs/);
  await expect(detail).toHaveText('Mine.');
  expect(await stored()).toBe('<p>Theirs.</p>');
  await expectPresentable(page);

  await button(page, 'Use that version').click();
  await expect(detail).toHaveText('Theirs.');
  await detail.fill('Mine again.');
  await change('<p>Theirs again.</p>');
  await button(page, 'Save').click();
  await button(page, 'Save my changes over it').click();
  await expect.poll(stored).toBe('<p>Mine again.</p>');
});
