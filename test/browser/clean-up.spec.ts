import { expect, expectPresentable, test } from './fixtures.ts';

test('a group is merged in part, the preview says what is lost, and similar questions are left alone', async ({
  dashboard: page,
  owner,
}) => {
  const ids = await owner.addFaqs([
    // Of equals, the lowest id stays.
    { id: 10000000, question: 'How do I cancel my plan?', answer: '<p>In your account.</p>' },
    {
      question: 'How can I cancel my subscription?',
      answer: '<p>Fill in <a href="https://shop.example/leave">the leaving form</a>.</p>',
      tags: ['retention'],
      status: 'draft',
    },
    { question: 'How do I end my membership?', answer: '<p>Write to us.</p>' },
    { question: 'Do you offer discounts?', answer: '<p>Now and then.</p>' },
    { question: 'Do you offer student discounts?', answer: '<p>With a student card.</p>' },
  ]);

  await page.goto('/faq');
  await page.getByRole('button', { name: 'Clean Up FAQs' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('button', { name: 'Merge 2 duplicates' })).toBeVisible();
  await expect(dialog.getByRole('radio', { name: 'Keep both' })).toBeChecked();
  await expect(dialog.getByText('The link “the leaving form”')).toBeVisible();
  await expect(dialog.getByText('The keyword “retention”')).toBeVisible();
  await expectPresentable(page);

  await dialog.getByRole('checkbox', { name: 'Merge this one: How can I cancel my subscription?' }).uncheck();
  await expect(dialog.getByText('The link “the leaving form”')).toBeHidden();
  await dialog.getByRole('button', { name: 'Merge 1 duplicate' }).click();
  await expect(page.getByText('1 duplicate merged.')).toBeVisible();
  expect(await owner.faqs()).toMatchObject([
    { id: ids[0], alternates: ['How do I end my membership?'] },
    { id: ids[1] },
    { id: ids[3] },
    { id: ids[4] },
  ]);
});
