import type { Page } from '@playwright/test';
import { ok } from '../support/client.ts';
import { addWriter } from '../support/colleague.ts';
import { button, expect, expectPresentable, signIn, test } from './fixtures.ts';

const QUESTION = 'Do you ship to Canada?';

async function propose(page: Page, answer: string) {
  const form = page.getByRole('dialog', { name: 'Propose a change' });
  await form.getByRole('textbox', { name: 'Answer' }).fill(answer);
  await expect(form).toContainText('Nothing is saved until you press Propose change.');
  await button(form, 'Propose change').click();
  await expect(form).toBeHidden();
}

test("a writer's proposal, from typing to live", async ({ dashboard, owner, browser }) => {
  test.slow();
  const faq = await owner.addFaq({ question: QUESTION, answer: '<p>Yes, in 5 days.</p>' });
  const account = await addWriter(owner, `writer-${faq.id}@example.com`);
  const context = await browser.newContext({ baseURL: owner.url });
  await signIn(context, { ...owner, ...account });
  const writer = await context.newPage();
  const publicPage = async () => (await dashboard.request.get(`/view/${owner.publicId}`)).text();

  await test.step('the writer is offered only what they can do', async () => {
    await writer.goto(`/faq?open=${faq.id}`);
    await expect(button(writer, 'Edit')).toBeVisible();
    for (const name of ['Unpublish', 'Delete', 'Clean Up FAQs', `Move: ${QUESTION}`])
      await expect(button(writer, name)).toHaveCount(0);
    await expect(writer.getByRole('link', { name: 'Settings' })).toHaveCount(0);

    await writer.getByRole('button', { name: 'Add FAQ' }).click();
    await writer.getByRole('textbox', { name: 'Question' }).fill('Do you gift-wrap?');
    await button(writer, 'Save').click();
    await expect(writer.getByText('1 draft waiting to be published')).toBeVisible();
  });

  await button(writer, 'Edit').click();
  await propose(writer, 'Yes, in 3 days.');
  await expect(writer.getByText('Change proposed', { exact: true })).toBeVisible();
  await expect(button(writer, 'Approve')).toHaveCount(0);
  expect(await publicPage()).toContain('in 5 days');

  const proposal = dashboard.getByRole('article', { name: QUESTION });
  await test.step('the owner sees the difference and sends it back', async () => {
    await dashboard.goto('/');
    await dashboard.getByRole('link', { name: 'See proposals' }).click();
    await expect(proposal.locator('del')).toHaveText('5');
    await expect(proposal.locator('ins')).toHaveText('3');
    await expectPresentable(dashboard);
    await button(proposal, 'Send back').click();
    await dashboard.getByLabel('What should change?').fill('Say working days.');
    await button(dashboard.getByRole('dialog'), 'Send back').click();
    await expect(proposal).toContainText(`Sent back by ${owner.email}`);
  });

  await test.step('the writer reads the note and proposes again', async () => {
    await writer.reload();
    await expect(writer.getByText('1 of your proposals was sent back')).toBeVisible();
    await writer.getByRole('link', { name: 'See proposals' }).click();
    await button(writer, 'Edit proposal').click();
    await expect(writer.getByRole('dialog')).toContainText('Say working days.');
    await propose(writer, 'Yes, in 3 working days.');
  });

  await test.step('the FAQ has changed meanwhile, and the owner approves knowing it', async () => {
    await owner.put(`/api/faqs/${faq.id}`, {
      answer: '<p>Yes, <a href="https://example.com/a">in 4 days</a>.</p>',
    });
    await button(proposal, 'Approve').click();
    await expect(dashboard.getByText('Nothing was overwritten.')).toBeVisible();
    await expect(proposal).toContainText('This FAQ has changed since the proposal was written');
    await expect(proposal.getByRole('group', { name: 'Now' })).toContainText('(https://example.com/a)');
    await button(proposal, 'Approve anyway').click();
    await expect(dashboard.getByText('No proposals wait')).toBeVisible();
    await expect(dashboard.getByText('Nothing was overwritten.')).toBeHidden({ timeout: 3000 });
    expect(await publicPage()).toContain('in 3 working days');
  });

  await test.step('the activity tells it, by FAQ and by person', async () => {
    await dashboard.goto(`/faq?open=${faq.id}`);
    await button(dashboard, 'More').click();
    await dashboard.getByRole('menuitem', { name: 'Activity on this FAQ' }).click();
    const lines = dashboard.getByRole('main').getByRole('listitem');
    await expect(lines.first()).toContainText(
      `${owner.email} approved ${account.email}'s change to “${QUESTION}”.`,
    );
    await expect(lines).toHaveCount(6);
    await expectPresentable(dashboard);
    await dashboard.getByPlaceholder('Everyone').click();
    await dashboard.getByRole('option', { name: account.email }).click();
    await expect(lines).toContainText(['proposed a change', 'proposed a change']);
    await expect(lines).toHaveCount(2);
  });

  await test.step('the owner prepares a change without publishing it', async () => {
    await dashboard.getByRole('link', { name: QUESTION }).first().click();
    await button(dashboard, 'More').click();
    await dashboard.getByRole('menuitem', { name: 'Prepare a change for later' }).click();
    await propose(dashboard, 'Yes, overnight.');
    await expect(button(dashboard, 'Approve')).toBeVisible();
    expect(await publicPage()).not.toContain('overnight');
  });

  const wrapping = { name: 'Do you gift-wrap?' };
  const { id } = (await owner.faqs()).find(({ status }) => status === 'draft');
  await test.step('a draft that changed under the owner is shown again, not published', async () => {
    await owner.put(`/api/faqs/${id}`, { answer: '<p>For free.</p>' });
    await dashboard.goto('/faq?status=draft');
    const draft = dashboard.getByRole('article', wrapping);
    await expect(draft).toContainText('For free.');
    for (const [answer, press] of [
      ['For a fee.', button(draft, 'Publish')],
      ['In red paper.', button(dashboard, 'Publish all')],
    ] as const) {
      await account.put(`/api/faqs/${id}`, { answer });
      await press.click();
      await expect(draft).toContainText(answer);
    }
    await expect(dashboard.getByRole('alert').last()).toContainText('nothing was published');
    expect(await publicPage()).not.toContain(wrapping.name);
  });

  await test.step('a draft that is published under the writer becomes their proposal', async () => {
    await writer.goto(`/faq?edit=${id}`);
    await writer.getByRole('textbox', { name: 'Answer' }).fill('In blue paper.');
    await button(dashboard, 'Publish all').click();
    await expect.poll(publicPage).toContain('In red paper.');
    await button(writer, 'Save').click();
    await expect(writer.getByText('This draft was published while you were editing it')).toBeVisible();
    await expectPresentable(writer);
    await button(writer, 'Propose my text').click();
    await expect(writer.getByRole('dialog')).toBeHidden();
    expect((await owner.get(`/api/faqs/${id}`)).body.proposal.answer).toContain('In blue paper.');
  });
  await context.close();
});

test('a change to one cell of an imported table is all that is marked', async ({ dashboard, owner }) => {
  const faq = await owner.addFaq({ answer: '<table><tr><td>Adults</td><td>£19</td></tr></table>' });
  const answer = '<table><tr><td><p>Adults</p></td><td><p>£22</p></td></tr></table>';
  const writer = await addWriter(owner, `writer-${faq.id}@example.com`);
  await ok(writer.put(`/api/faqs/${faq.id}/proposal`, { question: faq.question, answer }));
  await dashboard.goto('/');
  await dashboard.getByRole('link', { name: 'See proposals' }).click();
  await expect(dashboard.locator('del')).toHaveText('19');
  await expect(dashboard.locator('ins')).toHaveText('22');
});
