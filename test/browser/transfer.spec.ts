import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { ok } from '../support/client.ts';
import { officeFile, pdfOf } from '../support/documents.ts';
import { ALLOW_LOOPBACK, servePages, shopPage } from '../support/website.ts';
import { test as base, button, expect, expectPresentable } from './fixtures.ts';

const shipping = (days: number) =>
  shopPage(
    'Shipping',
    `<h2>Delivery times</h2><p>We ship every order to Canada in ${days} days.</p><p>Shipping costs $6.</p>`,
  );
const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

const test = base.extend<{ site: Awaited<ReturnType<typeof servePages>> }>({
  site: async ({ server: _ }, use) => {
    const links =
      '<a href="/shipping">Shipping</a> <a href="/policies/refunds">Refunds</a> <a href="/faq">FAQ</a> <a href="/blog/spring">Spring</a>';
    const site = await servePages({
      '/robots.txt': 'User-agent: *\nDisallow: /policies/',
      '/': shopPage('Plants by post', '<p>Grown in Kent.</p>', links),
      '/shipping': shipping(5),
      '/faq': shopPage(
        'FAQ',
        '<details><summary>Are ferns safe for cats?</summary>Most are.</details><details><summary>Can I collect?</summary>On Fridays.</details>',
      ),
      '/blog/spring': shopPage('Spring', '<p>It is warm.</p>'),
    });
    await use(site);
    await site.close();
  },
});
test.use({ settings: ALLOW_LOOPBACK });

async function openTool(page: Page, name: string) {
  await page.getByRole('button', { name: 'More tools' }).click();
  await page.getByRole('menuitem', { name }).click();
  return page.getByRole('dialog', { name });
}

test('Scrape URL fills the form, and a failure leaves it as it is', async ({ dashboard: page, site }) => {
  await page.goto('/knowledge');
  await page.getByRole('button', { name: 'Add Knowledge' }).first().click();
  const address = page.getByPlaceholder('Enter URL to scrape...');
  const detail = page.getByRole('textbox', { name: 'Detail' });
  await address.fill(`127.0.0.1:${site.port}/shipping`);
  await address.press('Enter');
  await expect(detail.getByRole('heading', { name: 'Delivery times' })).toBeVisible();
  await expect(page.getByLabel('Knowledge Title')).toHaveValue('Shipping');

  await address.fill(`${site.url}/gone`);
  await page.getByRole('button', { name: 'Scrape URL' }).click();
  await expect(page.getByRole('alert')).toContainText(
    /Failed to scrape content\. Please check the URL.*no such page/,
  );
  await expect(detail).toHaveText(/Shipping costs \$6\.$/);
  await expectPresentable(page);
});

test('Scrape URL pressed twice adds the text once, and Save pressed twice makes one card', async ({
  dashboard: page,
  owner,
  site,
}) => {
  // Both presses come before the screen has been drawn again.
  const pressTwice = (name: string) =>
    button(page, name).evaluate((element: HTMLElement) => {
      element.click();
      element.click();
    });
  const heading = page
    .getByRole('textbox', { name: 'Detail' })
    .getByRole('heading', { name: 'Delivery times' });
  await page.goto('/knowledge');
  await button(page, 'Add Knowledge').first().click();
  await page.getByPlaceholder('Enter URL to scrape...').fill(`${site.url}/shipping`);
  await pressTwice('Scrape URL');
  await expect(heading).toHaveCount(1);
  await button(page, 'Scrape URL').click();
  await expect(page.getByText("This page's text is already in the card.")).toBeVisible();
  await expect(heading).toHaveCount(1);

  await pressTwice('Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  const cards = await ok(owner.get(`/api/content-cards?publicId=${owner.publicId}`));
  expect(cards.contentCards).toHaveLength(1);
  expect(cards.contentCards[0].detail.match(/Delivery times/g)).toHaveLength(1);
});

test("a website's pages are picked by hand, read and drafted from", async ({
  dashboard: page,
  owner,
  site,
}) => {
  await page.goto('/knowledge');
  await page.getByLabel("Your website's address").fill(site.url);
  await page.getByRole('button', { name: 'Choose pages myself' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('checkbox', { name: 'Shipping' })).toBeChecked();
  await expect(dialog.getByRole('checkbox', { name: 'Spring' })).not.toBeChecked();
  await expect(dialog).toContainText('robots.txt disallows it');
  await expectPresentable(page);

  await dialog.getByRole('checkbox', { name: 'Refunds' }).check();
  await dialog.getByRole('button', { name: 'Read 4 pages' }).click();
  await expect(dialog).toContainText(/Askwell read 3 pages.*1 page left out.*policies\/refunds.*404/);
  await expectPresentable(page);
  await dialog.getByRole('button', { name: 'Generate FAQ' }).click();
  await expect
    .poll(async () => (await owner.faqs()).map(({ question }) => question))
    .toContain('Are ferns safe for cats?');
});

test('a reading goes on with its dialog closed, and says how it ended', async ({ dashboard: page, site }) => {
  await page.goto('/knowledge');
  await page.getByLabel("Your website's address").fill(site.url);
  await page.getByRole('button', { name: 'Choose pages myself' }).click();
  await page.getByRole('checkbox', { name: 'Refunds' }).check();
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/api/jobs/*', (route) => released.then(() => route.continue()));
  await page.getByRole('button', { name: 'Read 4 pages' }).click();
  await page.getByRole('dialog', { name: 'Read my website' }).getByLabel('Close dialog').click();
  await expect(page.getByRole('button', { name: 'Reading your website...' })).toBeVisible();

  release();
  await expect(page.getByText('Askwell read 3 pages of your website, and left out 1.')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(3);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('several files are uploaded at once, and one that fails says why', async ({ dashboard: page }) => {
  await page.goto('/knowledge');
  const files = [
    file('returns.md', '---\ntitle: Returns\n---\nWithin 30 days.'),
    file('scan.pdf', pdfOf([[]])),
    file('Hours.docx', officeFile('terms.docx').bytes),
  ];
  await page.locator('input[type=file]').setInputFiles(files);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Added as a card/,
    /scan\.pdf.*holds no text/,
    /Added as a card.*hidden text were left out/,
  ]);
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['Returns', 'Hours']);
  // The first cards take the drop area off the screen, but not the report.
  await expect(page.getByRole('dialog')).toContainText('holds no text');
  await expectPresentable(page);
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('article', { name: 'Hours' })).toContainText('hidden text were left out');
});

test("a changed page waits for the owner's say, and the earlier text comes back", async ({
  dashboard: page,
  owner,
  site,
}) => {
  await owner.addFaq();
  await owner.addCard({ url: `${site.url}/shipping`, detail: '<p>We ship on Mondays.</p>' });
  await page.goto('/knowledge');
  const card = page.getByRole('article', { name: 'Shipping' });
  await card.getByRole('button', { name: 'Read again' }).click();
  await expect(page.getByRole('region', { name: 'Only on the page' })).toContainText('in 5 days');
  await expectPresentable(page);
  await page.getByRole('button', { name: "Use the page's text" }).click();
  await expect(card).toContainText('in 5 days');

  site.pages['/shipping'] = shipping(9);
  await card.getByRole('button', { name: 'Read again' }).click();
  await expect(card).toContainText('in 9 days');
  await card.getByRole('button', { name: 'Earlier text' }).click();
  await page.getByRole('button', { name: 'Restore earlier text' }).click();
  await expect(card).toContainText('in 5 days');

  await expect(card.getByRole('switch', { name: 'again weekly' })).toBeChecked();
  await card.getByRole('switch', { name: 'again weekly' }).click();
  await expect.poll(() => ok(owner.get('/api/card-sources'))).toMatchObject([{ weekly: false }]);
  delete site.pages['/shipping'];
  await card.getByRole('button', { name: 'Read again' }).click();
  await expect(card).toContainText(/in 5 days.*The last reading failed/s);
  await expectPresentable(page);
});

test('FAQs are imported from a page after a preview, and only once', async ({
  dashboard: page,
  owner,
  site,
}) => {
  await page.goto('/faq');
  async function preview() {
    const dialog = await openTool(page, 'Import FAQs');
    await dialog.getByLabel('Address of your FAQ page').fill(`${site.url}/faq`);
    await expectPresentable(page);
    await dialog.getByRole('button', { name: 'Find FAQs' }).click();
    return dialog;
  }
  const dialog = await preview();
  await dialog.getByRole('checkbox', { name: 'Can I collect?' }).uncheck();
  await dialog.getByLabel('Add as drafts').check();
  await dialog.getByRole('button', { name: 'Import 1 FAQ' }).click();
  await expect(dialog).toBeHidden();
  expect(await owner.faqs()).toMatchObject([{ question: 'Are ferns safe for cats?', status: 'draft' }]);
  await expect(await preview()).toContainText(/1 new FAQ.*1 question is already on your page/);
});

test("a sheet's categories fill the sections, and Publish all leaves out its internal row", async ({
  dashboard: page,
  owner,
}) => {
  const section = await ok(owner.post('/api/sections', { name: 'Orders' }));
  await page.goto('/faq');
  const dialog = await openTool(page, 'Import FAQs');
  const sheet =
    'Question,Answer,Category,Internal\nCan I cancel?,Yes.,orders,\nStaff discount?,Half.,Orders,x';
  await dialog.locator('input[type=file]').setInputFiles(file('sheet.csv', sheet));
  await expect(dialog).toContainText('Half. · Draft, was not public · Section: Orders');
  await dialog.getByLabel('Section column').selectOption('None');
  await expect(dialog).not.toContainText('Section: Orders');
  await dialog.getByLabel('Section column').selectOption('3');
  await expect(dialog).toContainText('Yes. · Section: Orders');
  await expectPresentable(page);
  await dialog.getByLabel('Add as drafts').check();
  await dialog.getByRole('button', { name: 'Import 2 FAQs' }).click();
  await page.getByRole('button', { name: 'Publish all' }).click();
  await expect
    .poll(() => owner.faqs())
    .toMatchObject([
      { status: 'published', sectionId: section.id },
      { status: 'draft', sectionId: section.id },
    ]);

  await page.goto('/faq');
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page.getByRole('group', { name: 'Selected FAQs' }), 'Publish').click();
  await expect(page.getByRole('dialog')).toContainText('"Staff discount?" was not public before the import.');
  await button(page, 'Yes').click();
  await expect.poll(() => owner.faqs()).toMatchObject([{ status: 'published' }, { status: 'published' }]);
});

test("a sheet's unclear columns are picked, and the result is exported", async ({ dashboard: page }) => {
  await page.goto('/faq');
  const dialog = await openTool(page, 'Import FAQs');
  await dialog
    .locator('input[type=file]')
    .setInputFiles(
      file('sheet.csv', 'Shipping;Versand;Free over $50\n;;Orphan\nReturns;Rückgabe;Within 30 days'),
    );
  await expect(dialog).toContainText('not clear which columns');
  await dialog.getByLabel('Question column').selectOption('2: Versand');
  await dialog.getByLabel('Answer column').selectOption('3: Free over $50');
  await expect(dialog).toContainText(/Row 2 \("Orphan"\) was left out.*Within 30 days/);
  await expectPresentable(page);
  await dialog.getByRole('button', { name: 'Import 2 FAQs' }).click();
  await expect(dialog).toBeHidden();

  await (await openTool(page, 'Export FAQs')).getByLabel('Markdown').check();
  await expectPresentable(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('faqs.md');
  expect(await readFile(await download.path(), 'utf8')).toMatch(/## Rückgabe\n.*\n\nWithin 30 days/);
});
