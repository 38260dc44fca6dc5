import { ok } from '../support/client.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

test('settings show in the preview at once, and on the page when saved', async ({
  dashboard: page,
  owner,
}) => {
  await owner.addFaq();
  const stored = () => ok(owner.get(`/api/meta-data?publicId=${owner.publicId}`));
  await page.goto('/settings');
  const preview = page.frameLocator('iframe');
  await expect(preview.getByText('Do you ship to Canada?')).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(11);
  await expectPresentable(page);

  await page.getByLabel('Page Name').fill(' ');
  await button(page, 'Save').click();
  await expect(page.getByText('Please enter a page name and select a banner.')).toBeVisible();

  await page.getByLabel('Page Name').fill('Café "<help>"');
  await page.getByRole('radio', { name: 'dunes' }).check();
  await page.getByRole('combobox', { name: 'Font' }).click();
  await page.getByRole('option', { name: 'Lora' }).click();
  await page.getByLabel('Accent colour').fill('#FFCC00');
  await page.getByLabel('Page Name').click();
  await page.getByLabel('Dark Mode').check();
  await page.getByLabel("Chatbot's name").fill('Bea');
  await button(page, 'Add a header link').click();
  await page.getByLabel('Text of header link 1').fill('Shop');
  await page.getByLabel('Address of header link 1').fill('example.com/shop');
  await expect(preview.getByRole('link', { name: 'Shop' })).toBeVisible();
  await page.getByLabel('ChatBot Enabled').uncheck();
  await page.getByLabel('Keyword categories').fill('3');
  await page.getByLabel('Language', { exact: true }).selectOption('de');
  await page.getByRole('combobox', { name: 'Time zone' }).fill('melb');
  await page.getByRole('option', { name: 'Australia/Melbourne' }).click();
  await page.getByLabel("Store nothing in visitors' browsers").check();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Upload a logo').click();
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 80, height: 40 } });
  await (await chooser).setFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await page.getByLabel('Contact address').fill('help@');

  await expect(preview.getByRole('heading', { name: 'Café "<help>"' })).toHaveCSS('font-family', /Lora/);
  await expect(preview.locator('img[src^="/uploads/"]')).toBeVisible();
  expect((await stored()).pageName).toBe('Help');

  await button(page, 'Save').click();
  await expect(
    page.getByText('Failed to save FAQ Page data. Please enter a valid email address.'),
  ).toBeVisible();
  await page.getByRole('link', { name: 'My FAQs' }).click();
  await button(page, 'No').click();
  await page.getByLabel('Contact address').fill('help@example.com');
  await button(page, 'Save').click();
  await expect(page.getByText('FAQ Page data saved successfully!')).toBeVisible();
  expect(await stored()).toMatchObject({
    pageName: 'Café "<help>"',
    banner: '/banners/dunes.svg',
    font: 'Lora',
    accentColor: '#ffcc00',
    darkMode: true,
    chatbot: false,
    chatName: 'Bea',
    headerLinks: [{ label: 'Shop', url: 'https://example.com/shop' }],
    categoryNumber: 3,
    language: 'de',
    timeZone: 'Australia/Melbourne',
    storeInBrowser: false,
    contactEmail: 'help@example.com',
    logo: expect.stringMatching(/^\/uploads\//),
  });
  expect((await ok(owner.get(`/api/unique-visitors/${owner.publicId}`))).totalVisits).toBe(0);
});

test('a change made during a save is kept, and closing the tab asks first', async ({ dashboard: page }) => {
  await page.goto('/settings');
  await page.route('**/api/MetaData', async (route) => {
    await page.getByLabel('Dark Mode').check();
    await route.continue();
  });
  await page.getByLabel('Page Name').fill('Acme ');
  await button(page, 'Save').click();
  await expect(page.getByText('FAQ Page data saved successfully!')).toBeVisible();
  await expect(page.getByLabel('Page Name')).toHaveValue('Acme');
  await expect(page.getByLabel('Dark Mode')).toBeChecked();

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
});

test('the Embed modal offers three codes, copies them, and warns about a local address', async ({
  dashboard: page,
  owner,
  server,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await owner.addFaq();
  await page.goto('/faq');
  await button(page, 'Embed').click();
  const modal = page.getByRole('dialog', { name: 'Embed your FAQs' });
  await expect(modal.getByRole('alert')).toContainText('works only on this computer');
  await expect(modal).toContainText(/WordPress.*Shopify/);
  await expectPresentable(page);

  const script = `<script src="${server.url}/embed.js" data-page="${owner.publicId}"`;
  for (const [name, code] of Object.entries({
    'On a page': `${script} async></script>`,
    'Fixed frame': `<iframe width="560" height="315" src="${server.url}/demo/${owner.publicId}" title="FAQs" style="max-width:100%;border:0"></iframe>`,
    'Chat bubble': `${script} data-mode="chat" async></script>`,
  })) {
    await button(modal.getByRole('region', { name }), 'Copy').click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  }
  await expect(page.getByText('Code copied successfully!').first()).toBeVisible();

  await page.mouse.click(10, 100);
  await expect(modal).toBeHidden();
  await expect(button(page, 'Embed')).toBeFocused();
});
