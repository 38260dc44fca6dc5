import { SignJWT } from 'jose';
import { ok, signUp } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { createDatabase } from '../support/database.ts';
import { startNameServer } from '../support/name-server.ts';
import { PNG } from '../support/pictures.ts';
import { button, expect, expectAccessible, expectPresentable, signIn } from './fixtures.ts';
import { FAQS, test } from './visitor.ts';

const PASSWORD = 'open sesame';

test('an owner proves a domain, and visitors search and chat there', async ({ page, context }) => {
  const [dns, database] = [await startNameServer(), await createDatabase('')];
  const server = await serve({ ...database.env, DNS_SERVERS: dns.address });
  try {
    await signUp(server.url);
    const owner = await signUp(server.url);
    await owner.addFaqs(FAQS);
    await signIn(context, owner);
    await page.goto(`${server.url}/settings`);
    await button(page, 'Use your own domain').click();
    await page.getByRole('textbox', { name: 'Domain' }).fill('not a domain');
    await button(page, 'Continue').click();
    await expect(page.getByText('Please give a domain such as')).toBeVisible();
    // Browsers lead every name under localhost to this computer, without asking a name server.
    await page.getByRole('textbox', { name: 'Domain' }).fill('https://help.bikes.localhost/');
    await button(page, 'Continue').click();

    const proof = page.getByRole('region', { name: 'Shows that the domain is yours' });
    await expect(proof).toContainText('Not found yet');
    await expect(button(page, 'Use this domain')).toBeHidden();
    await expectPresentable(page);
    const [type, name, data] = await proof.locator('code').allTextContents();
    dns.records.push(
      { type, name, data },
      { type: 'CNAME', name: 'help.bikes.localhost', data: 'localhost' },
    );
    await button(page, 'Check again').click();
    await button(page, 'Use this domain').click();

    const link = page.getByRole('dialog').getByRole('link', { name: 'help.bikes.localhost' });
    await page.goto((await link.getAttribute('href')) as string);
    await page.getByRole('combobox').fill('refund');
    await page.getByRole('option', { name: /How do I get a refund/ }).click();
    await expect(page.getByText('Send the item back within 30 days.')).toBeVisible();
    await button(page, 'Chat with us').click();
    await page.locator('#chat textarea').fill('Do you ship to Canada?');
    await page.keyboard.press('Enter');
    await expect(page.locator('#chat')).toContainText('Yes, in 5 days.');
    expect(new URL(page.url()).hostname).toBe('help.bikes.localhost');
  } finally {
    await page.close();
    await server.stop();
    await database.drop();
    dns.close();
  }
});

test('an owner makes the site private, and a visitor opens it without JavaScript', async ({
  dashboard,
  owner,
  browser,
}) => {
  const { url: picture } = await ok(owner.upload('/api/images', 'a.png', PNG));
  await owner.addFaq({ answer: `<p>Yes.</p><img src="${picture}" alt="Map">` });
  await dashboard.goto('/settings');
  await button(dashboard, 'Make it private').click();
  const dialog = dashboard.getByRole('dialog');
  await expect(dialog.getByRole('radio', { name: 'Only people you let in' })).toBeChecked();
  await dialog.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(dialog, 'Save').click();
  await button(dashboard, 'Change access').click();
  await button(dialog, 'Links from your own application').click();
  await expect(dialog).toContainText((await ok(owner.get('/api/access/keys'))).linkSecret);
  await expectPresentable(dashboard);

  const context = await browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(`${owner.url}/view/${owner.publicId}`);
  await page.getByLabel('Password').fill('a guess');
  await button(page, 'Open the site').click();
  await expect(page.getByRole('alert')).toHaveText('That is not the right password.');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Open the site').click();
  await expect(page).toHaveURL(`${owner.url}/view/${owner.publicId}`);
  await page.getByText('Do you ship to Canada?').click();
  await expect(page.getByRole('img', { name: 'Map' })).toHaveJSProperty('naturalWidth', 1);
  await context.close();
});

test('a private site works in a frame on another website, by password or by signed link', async ({
  owner,
  openHost,
  context,
}) => {
  await owner.addFaqs(FAQS);
  await owner.settings({ access: 'private', accessPassword: PASSWORD });
  const embed = (more = '') =>
    `<script src="${owner.url}/embed.js" data-page="${owner.publicId}" ${more}></script>`;

  const page = await openHost(embed());
  const devtools = await context.newCDPSession(page);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('link', { name: 'Open it in a new tab' })).toBeVisible();
  await frame.getByLabel('Password').fill(PASSWORD);
  await frame.getByRole('button', { name: 'Open the site' }).click();
  await frame.getByRole('combobox').fill('refund');
  await expect(frame.getByRole('option', { name: /How do I get a refund/ })).toBeVisible();
  const { cookies } = await devtools.send('Network.getAllCookies');
  expect(cookies).toMatchObject([{ partitionKey: { topLevelSite: 'http://127.0.0.1' } }]);

  // The frame's cookie is kept for that website alone.
  await page.goto(`/view/${owner.publicId}`);
  await expect(page.getByRole('heading', { name: 'This site is private' })).toBeVisible();
  await expectAccessible(page);

  const { linkSecret } = await ok(owner.post('/api/access/keys/renew'));
  const token = await new SignJWT()
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1h')
    .sign(new TextEncoder().encode(linkSecret));
  await openHost(embed(`data-mode="chat" data-access="${token}"`));
  await frame.getByRole('button', { name: 'Chat with us' }).click();
  await frame.locator('textarea').fill('Do you ship to Canada?');
  await page.keyboard.press('Enter');
  await expect(frame.locator('#chat')).toContainText('Yes, in 5 days.');
});
