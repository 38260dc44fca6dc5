import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { ok, PASSWORD, signUp } from '../support/client.ts';
import { addColleague, invitationTo } from '../support/colleague.ts';
import { addSite, idOf, onSite } from '../support/sites.ts';
import { button, expect, expectPresentable, signIn, test } from './fixtures.ts';

const questions = async (client) => (await ok(client.get('/api/faqs'))).map((faq) => faq.question);

async function startFaq(page: Page, question: string) {
  await page.getByRole('button', { name: 'Add FAQ' }).first().click();
  await page.getByLabel('Question', { exact: true }).fill(question);
  await page.getByRole('textbox', { name: 'Answer' }).fill('Yes.');
}

async function confirm(page: Page, label: string) {
  await page.getByLabel('Your Password').fill(PASSWORD);
  await button(page, label).click();
}

async function openExport(page: Page) {
  await button(page, 'More tools').click();
  await page.getByRole('menuitem', { name: 'Export FAQs' }).click();
  return page.getByRole('link', { name: 'Download' });
}

test('two tabs stay on two sites, until one is deleted under an open editor', async ({
  dashboard: first,
  context,
  owner,
}) => {
  await first.goto('/faq');
  await startFaq(first, 'Is this the shop?');
  await expect(first.getByRole('navigation', { name: 'Sites' })).toHaveCount(0);

  const second = await context.newPage();
  await second.goto('/account');
  await button(second, 'Add a Site').click();
  await second.getByLabel('Name', { exact: true }).fill('Tea Room');
  await button(second, 'Add Site').click();
  await expect(button(second, 'Switch site: Tea Room')).toBeVisible();
  const teaRoom = onSite(owner, (await ok(owner.get('/api/sites'))).sites[1].publicId);

  await second.goto('/faq');
  await startFaq(second, 'Is this the tea room?');
  for (const tab of [first, second]) {
    await button(tab, 'Save').click();
    await expect(tab.getByRole('dialog')).toBeHidden();
  }
  expect([await questions(owner), await questions(teaRoom)]).toEqual([
    ['Is this the shop?'],
    ['Is this the tea room?'],
  ]);
  await first.reload();
  await expect(first.getByText('Is this the shop?')).toBeVisible();

  const [download] = await Promise.all([second.waitForEvent('download'), (await openExport(second)).click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Is this the tea room?');
  await second.goto('/settings');
  await expect(
    second.locator('iframe').first().contentFrame().getByText('Is this the tea room?'),
  ).toBeVisible();
  await second.goto('/faq');
  await startFaq(second, 'An hour of careful writing?');

  await first.goto('/account');
  await button(first, 'Switch site: Help').click();
  await first.getByRole('menuitem', { name: 'Tea Room' }).click();
  await expect(button(first, 'Switch site: Tea Room')).toBeVisible();
  await button(first, 'Rename').click();
  await first.getByLabel('Name', { exact: true }).fill('Café');
  await button(first, 'Save').click();
  await expect(button(first, 'Switch site: Café')).toBeVisible();
  await expectPresentable(first);
  await button(first, 'Delete Site').click();
  await confirm(first, 'Delete for Good');
  await expect(first.getByText('“Café” has been deleted.')).toBeVisible();

  await button(second, 'Save').click();
  await expect(second.getByRole('dialog', { name: 'You can no longer work here' })).toContainText(
    'deleted by its owner',
  );
  await button(second, 'Stay Here').click();
  await expect(second.getByLabel('Question', { exact: true })).toHaveValue('An hour of careful writing?');
  expect(await questions(owner)).toEqual(['Is this the shop?']);
});

test('somebody with a site of their own joins another, is handed it, hands it back and leaves', async ({
  dashboard: page,
  owner,
}) => {
  const host = await signUp(owner.url);
  await host.settings({ pageName: 'Bakery' });
  await host.addFaq({ question: 'Is the rye vegan?' });
  await addSite(owner);
  await page.goto(`/join?token=${await invitationTo(host, owner.email, 'writer')}`);
  await expect(page.getByText(`${host.email} invites you to work on their site Bakery`)).toBeVisible();
  await button(page, 'Join').click();
  await expect(page.getByText('Is the rye vegan?')).toBeVisible();
  await expect(page.getByText('You are a writer here')).toBeVisible();
  await expect(page).toHaveURL(`/faq?site=${host.publicId}`);
  await expect.poll(() => page.title()).toContain(`Bakery (${host.email})`);
  await button(page, 'Switch site: Bakery').click();
  await expect(page.getByRole('menuitem', { name: 'Bakery' })).toContainText(`owned by ${host.email}`);

  await ok(host.post(`/api/colleagues/${await idOf(host, owner.email)}/hand-over`, { password: PASSWORD }));
  await page.goto('/account');
  await button(page, `Change the role of ${host.email}`).click();
  await page.getByRole('menuitem', { name: 'Hand the site over' }).click();
  await confirm(page, 'Hand Over');
  await button(page, 'Leave Site').click();
  await button(page, 'Yes').click();
  await expect(page.getByText('You have left “Bakery”.')).toBeVisible();
  expect((await ok(host.get('/api/people'))).members).toMatchObject([{ email: host.email, role: 'owner' }]);
});

test('a deep link survives signing in, and an old tab neither exports nor saves for another account', async ({
  page,
  context,
  owner,
}) => {
  const second = await addSite(owner, 'Tea Room');
  await ok(second.post('/api/faqs', { question: 'Is this the tea room?', answer: 'Yes.' }));
  const dialog = page.getByRole('dialog', { name: 'Sign in to Askwell' });
  async function signInAsOwner() {
    await dialog.getByLabel('Email').fill(owner.email);
    await dialog.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  }
  await page.goto(`/faq?site=${second.publicId}`);
  await button(page, 'Create FAQ').click();
  await button(page.getByRole('dialog'), 'Sign In').click();
  await signInAsOwner();
  await expect(page.getByText('Is this the tea room?')).toBeVisible();

  const download = await openExport(page);
  await context.clearCookies();
  await download.click();
  await expect(page.getByText('Nothing was downloaded. Your session has ended.')).toBeVisible();
  await signInAsOwner();
  await page.keyboard.press('Escape');

  await startFaq(page, 'Whose is this?');
  const other = await signUp(owner.url);
  await signIn(context, other);
  await button(page, 'Save').click();
  await expect(dialog).toContainText(`signed in as ${other.email}`);
  await signInAsOwner();
  await button(page, 'Save').click();
  await expect.poll(() => questions(second)).toEqual(['Is this the tea room?', 'Whose is this?']);
  expect([await questions(owner), await questions(other)]).toEqual([[], []]);
});

test("a removed colleague's open tab says so, and keeps their text", async ({ page, context, owner }) => {
  const colleague = await addColleague(owner);
  await signIn(context, { ...owner, ...colleague });
  await page.goto('/faq');
  await startFaq(page, 'Am I still here?');
  await ok(owner.delete(`/api/colleagues/${await idOf(owner, colleague.email)}`));
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog', { name: 'You can no longer work here' })).toContainText(
    /You were removed.*your account was deleted too/,
  );
  await button(page, 'Stay Here').click();
  await expect(page.getByLabel('Question', { exact: true })).toHaveValue('Am I still here?');

  const later = await context.newPage();
  await later.goto('/analytics');
  await button(later, 'Create FAQ').click();
  const dialog = later.getByRole('dialog');
  await button(dialog, 'Sign In').click();
  await dialog.getByLabel('Email').fill(colleague.email);
  await dialog.getByLabel('Password').fill(PASSWORD);
  await button(dialog, 'Sign In').click();
  await expect(dialog).toContainText('your account was deleted too');
  await dialog.getByLabel('Email').fill(owner.email);
  await button(dialog, 'Sign In').click();
  await expect(dialog).toBeHidden();
  await expect(later).toHaveURL('/analytics');
});
