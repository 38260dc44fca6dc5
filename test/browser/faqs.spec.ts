import type { Page } from '@playwright/test';
import type { Owner } from '../support/client.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

const THREE = [
  { question: 'Alpha?', answer: '<p>First answer</p>', tags: ['shipping'] },
  { question: 'Beta?', answer: '<p>Rückgabe</p>', tags: ['shipping', 'returns'] },
  { question: 'Gamma?', answer: '<p><br></p>', status: 'draft' },
];

const list = (page: Page) => page.getByRole('list', { name: 'FAQs' });
const shown = (page: Page) => list(page).locator('[aria-expanded] bdi');
const row = (page: Page, question: string) => list(page).locator('[aria-expanded]', { hasText: question });
const saved = async (owner: Owner, field = 'question') => (await owner.faqs()).map((faq) => faq[field]);

async function centreOf(page: Page, question: string) {
  const { x, y, width, height } = await button(page, `Move: ${question}`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('an FAQ is written, edited, restored from its history, binned and brought back', async ({
  dashboard: page,
  owner,
}) => {
  await page.goto('/faq');
  await expect(page.getByText("Let's Build Your FAQ!")).toBeVisible();
  await expect(page.getByRole('link', { name: 'Go to Knowledge Base' })).toHaveAttribute(
    'href',
    '/knowledge',
  );
  await expectPresentable(page);

  await button(page, 'Add FAQ').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Please enter a question.');
  await page.getByLabel('Question').fill('Is <b>this</b> "text"?');
  await page.getByRole('textbox', { name: 'Answer' }).fill('Yes.');
  await page.getByRole('combobox', { name: 'Keywords' }).pressSequentially('Prices, , VAT');
  await page.getByLabel('Other ways to ask').fill('is it text\n\nreally text');
  await expectPresentable(page);
  await button(page, 'Save').click();
  await expect(page.getByText('FAQ published, at the end of the list.')).toBeVisible();
  await expect(shown(page)).toHaveText(['Is <b>this</b> "text"?']);
  expect(await owner.faqs()).toMatchObject([
    { tags: ['prices', 'vat'], alternates: ['is it text', 'really text'], status: 'published' },
  ]);

  await row(page, 'text').click();
  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Answer' }).fill('No.');
  await button(page, 'Save').click();
  await expect(list(page).getByText('No.')).toBeVisible();

  await button(page, 'History').click();
  await expect(page.getByRole('article').first()).toContainText(`Edited by ${owner.email}`);
  await expectPresentable(page);
  await button(page, 'Restore').click();
  await expect(list(page).getByText('Yes.')).toBeVisible();

  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog', { name: 'Confirmation' })).toContainText(
    'Are you sure you want to delete this FAQ?',
  );
  await button(page, 'Yes').click();
  await expect(page.getByText("Let's Build Your FAQ!")).toBeVisible();

  await page.goto('/bin');
  await button(page, 'Restore').waitFor();
  await expectPresentable(page);
  await button(page, 'Restore').click();
  await expect.poll(() => saved(owner, 'answer')).toEqual(['<p>Yes.</p>']);
});

test('the bin deletes for good only after asking', async ({ dashboard: page, owner }) => {
  const card = await owner.addCard();
  await owner.delete(`/api/content-cards/${card.id}`);
  await page.goto('/bin');
  await button(page, 'Delete for good').click();
  await button(page, 'Yes').click();
  await expect(page.getByText('No deleted cards.')).toBeVisible();
  expect((await owner.get('/api/bin/cards')).body).toEqual([]);
});

test('pills, search and status narrow the list, and one answer is open at a time', async ({
  dashboard: page,
  owner,
}) => {
  await owner.addFaqs(THREE);
  await page.goto('/faq');
  await expect(row(page, 'Gamma?')).toContainText('No answer');
  await row(page, 'Alpha?').click();
  await row(page, 'Beta?').click();
  await expect(page.getByText('Rückgabe')).toBeVisible();
  await expect(page.getByText('First answer')).toBeHidden();
  await expectPresentable(page);

  await button(page, 'shipping 2').click();
  await expect(shown(page)).toHaveText(['Alpha?', 'Beta?']);
  await button(page, 'returns 1').click();
  await expect(shown(page)).toHaveText(['Beta?']);
  await button(page, 'returns 1').click();
  await expect(shown(page)).toHaveCount(3);

  await page.getByRole('searchbox').fill('ruckgabe');
  await expect(shown(page)).toHaveText(['Beta?']);
  await page.getByRole('searchbox').fill('nothing like it');
  await button(page, 'Clear filters').click();
  await page.getByRole('radiogroup', { name: 'Status' }).getByText('No answer').click();
  await expect(shown(page)).toHaveText(['Gamma?']);
});

test('bulk actions apply to the selection', async ({ dashboard: page, owner }) => {
  await owner.addFaqs(THREE);
  await page.goto('/faq');
  const bar = page.getByRole('group', { name: 'Selected FAQs' });
  await page.getByLabel('Select: Alpha?').check();
  await page.getByLabel('Select: Beta?').check();

  await button(bar, 'Unpublish').click();
  await expect.poll(() => saved(owner, 'status')).toEqual(['draft', 'draft', 'draft']);
  await button(bar, 'Publish').click();
  await expect.poll(() => saved(owner, 'status')).toEqual(['published', 'published', 'draft']);

  await button(bar, 'Tag').click();
  await page.getByRole('combobox', { name: 'Remove keywords' }).pressSequentially('shipping,');
  await page.getByRole('combobox', { name: 'Add keywords' }).pressSequentially('Delivery,');
  await button(page, 'Apply').click();
  await expect.poll(() => saved(owner, 'tags')).toEqual([['delivery'], ['returns', 'delivery'], []]);

  await button(bar, 'Delete').click();
  await button(page, 'Yes').click();
  await expect(shown(page)).toHaveText(['Gamma?']);
});

test('reviewing drafts on a phone leaves one Undo, for the last of them', async ({
  dashboard: page,
  owner,
}) => {
  for (const question of ['Alpha?', 'Beta?', 'Gamma?', 'Delta?'])
    await owner.addFaq({ question, answer: '<p>Yes.</p>', status: 'draft' });
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto('/faq?status=draft');
  const discard = page.getByRole('button', { name: /^Discard/ });
  for (const left of [3, 2]) {
    await discard.first().click();
    await expect(discard).toHaveCount(left);
  }
  await button(page, 'Publish').first().click();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('1 left · Published: Gamma?');
  await button(page, 'Undo').click();
  await expect
    .poll(() => owner.faqs())
    .toMatchObject([{ question: 'Gamma?', status: 'draft' }, { question: 'Delta?' }]);
});

test('Publish all leaves out drafts with no answer or a fact in doubt', async ({
  dashboard: page,
  owner,
}) => {
  const flagged = {
    question: 'Delta?',
    answer: '<p>It costs $9.</p>',
    flags: [{ kind: 'unsupported', text: '$9' }],
  };
  await owner.addFaqs([...THREE, flagged].map((faq) => ({ ...faq, status: 'draft' })));
  await page.goto('/faq?status=draft');
  await expect(page.getByText('leaves out 2 that still need an answer or a fact checked.')).toBeVisible();
  await button(page, 'Publish all').click();
  await expect.poll(() => saved(owner, 'status')).toEqual(['published', 'published', 'draft', 'draft']);
  await expect(page.getByText('These still need an answer or a fact checked.')).toBeVisible();
  await expect(button(page, 'Publish all')).toBeHidden();
});

test('the pills count only the FAQs of the chosen status', async ({ dashboard: page, owner }) => {
  await owner.addFaqs([
    ...THREE,
    { question: 'Delta?', answer: 'Yes.', tags: ['shipping'], status: 'draft' },
  ]);
  await page.goto('/faq');
  const pills = page.getByRole('group', { name: 'Filter by keyword' }).getByRole('button');
  await expect(pills).toHaveText(['Show All', 'shipping 3', 'returns 1']);
  await button(page, 'returns 1').click();
  await button(page, 'Review drafts').click();
  await expect(pills).toHaveText(['Show All', 'shipping 1']);
  await expect(page.getByRole('article')).toHaveCount(2);
});

test('an Undo does not sweep away an error that is still unread', async ({ dashboard: page, owner }) => {
  await owner.addFaqs(THREE.map((faq) => ({ ...faq, status: 'draft' })));
  await page.route('**/api/faqs/publish', (route) => route.fulfill({ status: 502 }));
  await page.goto('/faq?status=draft');
  await button(page, 'Publish').first().click();
  await page.getByRole('alert').hover();
  await button(page, 'Discard').first().dispatchEvent('click');
  await expect(button(page, 'Undo')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('An unexpected error occurred');
});

test("the browser's Back button asks before it throws text away", async ({ dashboard: page }) => {
  await page.goto('/bin');
  await page.getByRole('link', { name: 'My FAQs' }).first().click();
  await button(page, 'Add FAQ').click();
  await page.getByLabel('Question').fill('Half written');
  await page.evaluate(() => history.back());
  await button(page, 'No').click();
  await expect(page.getByLabel('Question')).toHaveValue('Half written');
  await page.evaluate(() => history.back());
  await button(page, 'Yes').click();
  await expect(page.getByRole('heading', { name: 'Bin' })).toBeVisible();

  await page.goto('/faq?status=draft');
  await page.getByRole('link', { name: 'My FAQs' }).first().click();
  await button(page, 'Add FAQ').click();
  await page.getByLabel('Question').fill('On the same screen');
  await page.evaluate(() => history.back());
  await button(page, 'Yes').click();
  await expect(page).toHaveURL(/status=draft/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('FAQs are reordered by mouse, keyboard and touch', async ({ dashboard: page, owner, context }) => {
  await owner.addFaqs(THREE);
  await page.goto('/faq');
  const announced = (text: string) => expect(page.getByText(text)).toBeAttached();

  const [first, last] = [await centreOf(page, 'Alpha?'), await centreOf(page, 'Gamma?')];
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.mouse.move(last.x, last.y, { steps: 12 });
  await announced('Now at position 3 of 3');
  await page.mouse.up();
  await expect.poll(() => saved(owner)).toEqual(['Beta?', 'Gamma?', 'Alpha?']);

  await page.reload();
  await button(page, 'Move: Alpha?').press('Space');
  await announced('Now at position 3 of 3');
  await page.keyboard.press('ArrowUp');
  await announced('Now at position 2 of 3');
  await page.keyboard.press('Space');
  await expect.poll(() => saved(owner)).toEqual(['Beta?', 'Alpha?', 'Gamma?']);

  await page.reload();
  const screen = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await centreOf(page, 'Gamma?'));
  await announced('Now at position 3 of 3');
  await touch('touchMove', first);
  await announced('Now at position 1 of 3');
  await touch('touchEnd');
  await expect.poll(() => saved(owner)).toEqual(['Gamma?', 'Beta?', 'Alpha?']);
  await expect(shown(page)).toHaveText(['Gamma?', 'Beta?', 'Alpha?']);
});

test('a change made elsewhere is never overwritten unasked', async ({ dashboard: page, owner }) => {
  const { id } = await owner.addFaq();
  await page.goto(`/faq?edit=${id}`);
  const answer = page.getByRole('textbox', { name: 'Answer' });
  await answer.fill('From this tab.');
  await owner.put(`/api/faqs/${id}`, { answer: '<p>From another tab.</p>', tags: ['theirs'] });

  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    /changed somewhere else.*From another tab/,
  );
  await expect(answer).toHaveText('From this tab.');
  expect(await saved(owner, 'answer')).toEqual(['<p>From another tab.</p>']);
  await expectPresentable(page);

  await button(page, 'Save my changes over it').click();
  await expect
    .poll(() => owner.faqs())
    .toMatchObject([{ answer: '<p>From this tab.</p>', tags: ['theirs'] }]);
});

test('of 2,000 FAQs only those near the view are drawn, and all can be reached', async ({
  dashboard: page,
  owner,
}) => {
  const ids = await owner.addFaqs(
    Array.from({ length: 2000 }, (_, n) => ({
      question: `Question ${n + 1}?`,
      answer: `<p>Answer ${n + 1}.</p>${n === 1499 ? '<p>And more.</p>'.repeat(40) : ''}`,
    })),
  );
  await page.goto(`/faq?open=${ids[1499]}`);
  await expect(page.getByText('Answer 1500.')).toBeInViewport();
  expect(await shown(page).count()).toBeLessThan(50);

  await expect(async () => {
    await page.keyboard.press('End');
    await expect(page.getByText('Question 2000?')).toBeInViewport({ timeout: 2000 });
  }).toPass();
  await page.getByLabel('Select all').check();
  await expect(page.getByText('2,000 selected')).toBeVisible();
  await page.getByRole('searchbox').fill('answer 1234');
  await expect(shown(page)).toHaveText(['Question 1234?']);
});
