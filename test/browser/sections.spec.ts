import { type Owner, ok } from '../support/client.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

const QUESTIONS = [
  'Do you ship to Canada?',
  'How long does delivery take?',
  'Do you sell gift cards?',
  'Does a gift card expire?',
  'Is the glaze toxic?',
  'Why has my glaze cracked?',
  'Are you closed over New Year?',
];

async function outlineOf(owner: Owner) {
  const { sections } = await ok(owner.get('/api/sections'));
  return sections.map(({ name, parentId }) => (parentId ? `>${name}` : name)).join();
}

test('from one list to sections, and a notice with dates', async ({ dashboard: page, owner, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await owner.settings({ timeZone: 'Europe/Berlin' });
  const ids = await owner.addFaqs(QUESTIONS.map((question) => ({ question, answer: '<p>Yes.</p>' })));
  const outline = () => outlineOf(owner);

  await test.step('sections are suggested, edited and approved', async () => {
    await page.goto('/faq');
    await expect(page.getByText(QUESTIONS[0])).toBeVisible();
    await expect(page.getByText(/section/i)).toHaveCount(0);
    await button(page, 'More tools').click();
    await page.getByRole('menuitem', { name: 'Sections' }).click();
    await button(page, 'Suggest sections').click();
    const dialog = page.getByRole('dialog', { name: 'Suggest sections' });
    await dialog.getByRole('group', { name: 'Glaze' }).getByRole('textbox').fill('Pots');
    await button(dialog.getByRole('group', { name: 'Pots' }), '2 FAQs').click();
    await expect(dialog.getByRole('combobox')).toHaveCount(2);
    await expectPresentable(page);
    await button(dialog, 'Use these sections').click();
    await expect(page.getByText('6 FAQs sorted into sections.')).toBeVisible();
  });

  await test.step('they are ordered by keyboard and by dragging', async () => {
    const [first, second, third] = (await outline()).split(',');
    await button(page, `Move: ${first}`).focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowRight');
    await expect.poll(outline).toBe(`${second},>${first},${third}`);
    await expect(button(page, `Move: ${first}`)).toBeFocused();

    await button(page, `Move: ${third}`).hover();
    await page.mouse.down();
    const top = await button(page, `Move: ${second}`).boundingBox();
    await page.mouse.move((top?.x ?? 0) + 18, (top?.y ?? 0) + 10, { steps: 8 });
    await page.mouse.up();
    await expect.poll(outline).toBe(`${third},${second},>${first}`);
    await expectPresentable(page);
  });

  await test.step('FAQs are moved, and outlast their section', async () => {
    await page.getByRole('link', { name: '1 FAQ has no section.' }).click();
    await page.getByRole('checkbox', { name: 'Select all' }).check();
    await button(page, 'Move to section').click();
    await button(page, 'New section').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Visiting');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog', { name: 'Add section' })).toBeHidden();
    await button(page, 'Move').click();
    await expect(page.getByText('1 FAQ moved to "Visiting".')).toBeVisible();

    await page.getByRole('link', { name: 'Edit sections' }).click();
    await button(page, 'More: Visiting').click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await expect(page.getByText('Its FAQ will have no section.')).toBeVisible();
    await button(page, 'Yes').click();
    await expect(page.getByText('"Visiting" was deleted.')).toBeVisible();
  });

  await test.step('an FAQ gets its address, dates and pin', async () => {
    await page.goto(`/faq?edit=${ids.at(-1)}`);
    const form = page.getByRole('dialog', { name: 'Edit FAQ' });
    await form.getByRole('button', { name: 'More options' }).click();
    await form.getByRole('textbox', { name: 'Address' }).fill('is-the-glaze-toxic');
    await form.getByLabel('Publish at: date').fill('2089-12-20');
    await form.getByLabel('End at: date').fill('2089-01-03');
    await expect(form.getByText('The end must come after')).toBeVisible();
    await form.getByLabel('End at: date').fill('2090-01-03');
    await form.getByRole('checkbox', { name: 'Pin as a notice' }).check();
    await button(form, 'Save').click();
    await expect(form.getByRole('alert')).toContainText('is taken by "Is the glaze toxic?"');
    await expectPresentable(page);
    await form.getByRole('textbox', { name: 'Address' }).fill('New Year');
    await button(form, 'Save').click();

    await expect(page.getByText('Scheduled', { exact: true })).toBeVisible();
    const faq = (await owner.faqs()).at(-1);
    expect(faq).toMatchObject({
      slug: 'new-year',
      publishAt: '2089-12-19T23:00:00.000Z',
      expiresAt: '2090-01-03T22:59:00.000Z',
      pinned: true,
    });
    await expect(form).toBeHidden();
    await page.getByText(faq.question).click();
    await button(page, 'Copy link').click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(faq.url);
  });
});

test('a key acts on the order that the key before it left, however soon it follows', async ({
  dashboard: page,
  owner,
}) => {
  for (const name of ['Gifts', 'Pots', 'Shipping']) await ok(owner.post('/api/sections', { name }));
  await page.clock.install();
  await page.goto('/sections');
  await button(page, 'Move: Gifts').focus();
  // A busy browser handles keys before timers.
  await page.clock.pauseAt(Date.now() + 600_000);
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await page.clock.resume();
  await expect.poll(() => outlineOf(owner)).toBe('Pots,Shipping,>Gifts');
});
