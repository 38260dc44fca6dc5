import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { PASSWORD } from '../support/client.ts';
import { expect, expectAccessible, expectPresentable, test } from './fixtures.ts';

test('a colleague joins by a link, changes their password and is removed', async ({
  dashboard: page,
  owner,
  browser,
}) => {
  await owner.addFaq();
  await page.goto('/account');
  await page.getByLabel("Colleague's email").fill('sales@example.com');
  await page.keyboard.press('Enter');
  const link = await page.getByLabel('Invitation link').inputValue();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'sales@example.com' })).toContainText('Invited');

  const colleague = await (await browser.newContext()).newPage();
  await colleague.goto(link);
  await colleague.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await colleague.getByLabel('Confirm Password').fill(PASSWORD);
  await expectAccessible(colleague);
  await colleague.getByRole('button', { name: 'Join' }).click();
  await expect(colleague.getByText('Do you ship to Canada?')).toBeVisible();

  await colleague.goto(`${owner.url}/account`);
  await colleague.getByRole('button', { name: 'Change Password' }).click();
  await expect(colleague.getByRole('link', { name: 'Download Everything' })).toHaveCount(0);
  await colleague.getByLabel('Current Password').fill(PASSWORD);
  await colleague.getByLabel('New Password').fill('a brand new password');
  await colleague.getByLabel('Confirm Password').fill('a brand new password');
  await colleague.keyboard.press('Enter');
  await expect(colleague.getByText('Your password has been changed.')).toBeVisible();

  await page.reload();
  await expect(page.getByRole('listitem').getByText('Colleague', { exact: true })).toBeVisible();
  await expectPresentable(page);
  await page.getByRole('button', { name: 'Remove sales@example.com' }).click();
  await page.getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByText('sales@example.com has been removed.')).toBeVisible();

  await colleague.goto(link);
  await expect(colleague.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
  await colleague.context().close();
});

test('the owner downloads everything and deletes the account', async ({ dashboard: page, owner }) => {
  await owner.addFaq();
  await page.goto('/account');
  await expect(page.getByText('Owner', { exact: true })).toBeVisible();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download Everything' }).click();
  const files = unzipSync(await readFile(await (await download).path()));
  expect(strFromU8(files['faqs.json'])).toContain('Do you ship to Canada?');

  await page.getByRole('button', { name: 'Delete Account' }).click();
  await page.getByLabel('Your Password').fill('a wrong guess');
  await page.getByRole('button', { name: 'Delete for Good' }).click();
  await expect(page.getByText('That is not your current password.')).toBeVisible();
  await page.getByLabel('Your Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Delete for Good' }).click();
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  expect((await owner.get(`/view/${owner.publicId}`)).status).toBe(404);
});
