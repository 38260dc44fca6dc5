import { startWebsite } from '../support/loopback.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

test.use({ settings: { FETCH_ALLOW: '127.0.0.1' } });

test('the owner adds a webhook, sees a delivery fail, sends it again and removes it', async ({
  dashboard: page,
  owner,
}) => {
  let status = 410;
  const receiver = await startWebsite((_request, response) => response.writeHead(status).end());
  const dialog = page.getByRole('dialog');
  await page.goto('/programs');
  await button(page, 'New Webhook').click();
  await dialog.getByLabel('A program').check();
  await dialog.getByLabel('An FAQ was published').check();
  await button(dialog, 'Add Webhook').click();
  await expect(dialog.getByText('Please enter a whole address')).toBeVisible();
  await expectPresentable(page);
  await dialog.getByLabel('Address').fill(receiver.url);
  await button(dialog, 'Add Webhook').click();
  await expect(dialog.getByText('whsec_')).toBeVisible();
  await button(dialog, 'Done').click();

  await owner.addFaq();
  await expect.poll(async () => (await owner.get('/api/webhooks')).body.webhooks[0].enabled).toBe(false);
  await page.reload();
  await expect(page.getByText('Switched off')).toBeVisible();
  await expectPresentable(page);
  await page.getByRole('button', { name: /^Details/ }).click();
  await expect(dialog.getByRole('listitem')).toContainText('error 410');
  await expectPresentable(page);

  status = 200;
  await button(dialog, 'Send Again').click();
  await expect(dialog.getByRole('listitem')).toContainText('Delivered');
  await dialog.getByText('Switched on').click();
  await expect(dialog.getByRole('alert')).toBeHidden();
  await button(dialog, 'Send a Test').click();
  await expect(dialog.getByRole('listitem').first()).toContainText('A test from Askwell');
  await button(dialog, 'Remove').click();
  await button(page, 'Yes').click();
  await expect(page.getByText('No webhooks yet')).toBeVisible();
  await receiver.close();
});
