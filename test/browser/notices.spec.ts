import { signUp } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { createDatabase } from '../support/database.ts';
import { startWebsite } from '../support/loopback.ts';
import { openMailServer, tokenIn } from '../support/mail-server.ts';
import { button, expect, expectPresentable, signIn, test } from './fixtures.ts';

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
  await dialog.getByLabel('Send events').click();
  await expect(dialog.getByRole('alert')).toBeHidden();
  await button(dialog, 'Send a Test').click();
  await expect(dialog.getByRole('listitem').first()).toContainText('A test from Askwell');
  await button(dialog, 'Remove').click();
  await button(page, 'Yes').click();
  await expect(page.getByText('No webhooks yet')).toBeVisible();
  await receiver.close();
});

test('a member asks for the weekly mail, and stops it by the link in it', async ({ page, context }) => {
  const [mailServer, database] = [await openMailServer(), await createDatabase('')];
  const server = await serve({ ...database.env, SMTP_URL: mailServer.url });
  try {
    const owner = await signUp(server.url);
    await owner.addFaq({ flags: [{ kind: 'stale', text: '5 days' }] });
    await signIn(context, owner);
    await page.goto(`${server.url}/account`);
    await page.getByLabel('Send it to me on Mondays').click();
    await button(page, 'Send One Now').click();
    await expect(page.getByText('The mail is on its way.')).toBeVisible();
    await expectPresentable(page);

    await context.clearCookies();
    await page.goto(`${server.url}/unsubscribe?token=${tokenIn(mailServer.mails[0].text)}`);
    await button(page, 'Unsubscribe').click();
    await expect(page.getByText('The weekly mail has stopped')).toBeVisible();
    await expectPresentable(page);
    expect((await owner.get('/api/weekly-mail')).body).toEqual({ wanted: false });
  } finally {
    await Promise.all([server.stop().then(database.drop), mailServer.close()]);
  }
});
