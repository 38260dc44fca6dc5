import type { Page } from '@playwright/test';
import { ok } from '../support/client.ts';
import { freePort } from '../support/loopback.ts';
import { ALLOW_LOOPBACK, servePages, shopPage } from '../support/website.ts';
import { DOG_GROOMER } from '../support/websites/dog-groomer.ts';
import { serveWebsite } from '../support/websites/index.ts';
import { test as base, button, expect, expectPresentable } from './fixtures.ts';

const test = base.extend<{ site: Awaited<ReturnType<typeof serveWebsite>> }>({
  site: async ({ server: _ }, use) => {
    const site = await serveWebsite(DOG_GROOMER);
    await use(site);
    await site.close();
  },
});
test.use({ settings: ALLOW_LOOPBACK });

async function start(page: Page, address: string) {
  await page.goto('/knowledge');
  await page.getByLabel("Your website's address").fill(address);
  await page.keyboard.press('Enter');
  return page.getByRole('region', { name: 'Your website' });
}

test('the progress survives a reload, and so does its end until it is dismissed', async ({
  dashboard: page,
  owner,
  site,
}) => {
  const release = site.hold('/terms');
  const run = await start(page, site.url);
  await expect(button(run, 'Stop')).toBeEnabled();
  await page.reload();
  await expect(run).toContainText(`Drafting from 127.0.0.1:${site.port}`);
  await expect(page.getByText("Welcome! Let's Get Started.")).toBeHidden();
  release();

  await expect(run).toContainText(/\d+ drafts ready.*Askwell read 5 pages/);
  await page.reload();
  await expect(run.getByRole('list', { name: 'New drafts' }).getByRole('listitem')).toHaveCount(4);
  await expect(page.getByRole('list', { name: 'Open questions' })).toBeVisible();
  await expectPresentable(page);

  await page.getByRole('checkbox', { name: 'Colour' }).uncheck();
  await button(page, 'Use for my page').click();
  const settings = () => ok(owner.get(`/api/meta-data?publicId=${owner.publicId}`));
  await expect
    .poll(settings)
    .toMatchObject({ pageName: 'Muddy Paws Grooming', logo: expect.any(String), accentColor: '#0f766e' });
  await button(page, 'Undo').click();
  await expect.poll(settings).toMatchObject({ pageName: 'Help', logo: null });

  await button(run, 'Dismiss').click();
  await expect.poll(() => ok(owner.get('/api/jobs/latest?name=draft-website'))).toEqual({ job: null });
  await expect(run).toBeHidden();
});

test("the business's details come first among the cards, and are corrected there", async ({
  dashboard: page,
  site,
}) => {
  const run = await start(page, site.url);
  await button(run, 'Check business details').click();
  const detail = page.getByRole('textbox', { name: 'Detail' });
  await expect(detail).toContainText('0117 496 0321');
  await button(page, 'Cancel').click();

  const first = page.getByRole('article').first();
  await expect(first).toHaveAccessibleName('Business details');
  await button(first, 'Check or correct these details').click();
  await detail.fill('Phone: 0117 496 0999');
  await button(page, 'Save').click();
  await expect(first).toContainText('0117 496 0999');
});

test('a run is stopped, and started again with one press', async ({ dashboard: page, site }) => {
  const release = site.hold('/terms');
  const run = await start(page, site.url);
  await button(run, 'Stop').click();
  await expect(run).toContainText('Drafting stopped');
  release();
  await button(run, 'Draft my FAQs').click();
  await expect(run.getByRole('link', { name: 'Review drafts' })).toBeVisible();
});

test('a run says that it waits for the models, or why it goes on without them', async ({
  dashboard: page,
}) => {
  let status: object = { search: 'semantic', answering: 'loading', answeringDownloaded: 0.42 };
  const result = {
    url: 'https://example.com',
    stage: 'drafting',
    pagesTicked: 1,
    pagesRead: 1,
    cardIds: ['a'],
  };
  const job = { id: 'waiting', name: 'draft-website', state: 'running', done: 0, total: 0, result };
  await page.route('**/api/ai/status', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), ...status } }),
  );
  await page.route('**/api/jobs/latest?name=draft-website', (route) => route.fulfill({ json: { job } }));
  await page.route('**/api/jobs/waiting', (route) => route.fulfill({ json: job }));
  await page.goto('/knowledge');
  const run = page.getByRole('region', { name: 'Your website' });
  const strip = page.getByRole('region', { name: 'Writer and search' });
  await expect(run).toContainText('Waiting for the models that check answers to download, 42%.');
  await expect(strip).toContainText(/Search by meaning.*Answer checking is loading.*42%/);
  await expectPresentable(page);

  status = { search: 'semantic', answering: 'off', answeringError: 'The disk is full.' };
  await expect(run).toContainText('The disk is full. Without it, Askwell finds fewer questions.');
  await expect(strip).toContainText(/Answers are not checked.*The disk is full/);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a website that is down leads to the questions, and can be tried again', async ({
  dashboard: page,
  site,
}) => {
  const down = `http://127.0.0.1:${await freePort()}`;
  const run = await start(page, down);
  await expect(run).toContainText('Your website could not be read');
  await expect(run.getByRole('alert')).toContainText('127.0.0.1');
  await expect(run.getByLabel("Your website's address")).toHaveValue(down);
  await expect(page.getByRole('textbox', { name: 'What are your opening hours?' })).toBeVisible();
  await expectPresentable(page);

  await page.getByRole('link', { name: 'My FAQs' }).first().click();
  await expect(page.getByText(/Drafting failed\..*127\.0\.0\.1/)).toBeVisible();
  await page.getByRole('link', { name: 'See it in the Knowledge Base' }).click();
  await run.getByLabel("Your website's address").fill(site.url);
  await button(run, 'Draft my FAQs').click();
  await expect(run.getByRole('link', { name: 'Review drafts' })).toBeVisible();
});

test('what is no address is refused beside the field, and stays in it', async ({ dashboard: page }) => {
  await start(page, 'my dog salon');
  await expect(page.getByText('Please enter a web address such as')).toBeVisible();
  await expect(page.getByLabel("Your website's address")).toHaveValue('my dog salon');
});

test('a website that gives no draft leads to the questions', async ({ dashboard: page }) => {
  const site = await servePages({
    '/': shopPage('Welkom', '<p>Wij zijn er voor jou, met heel ons hart en een grote glimlach.</p>'),
  });
  const run = await start(page, site.url);
  await expect(run).toContainText('You can answer the questions below instead');
  await expect(page.getByRole('textbox', { name: 'What are your opening hours?' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await site.close();
});

test('an owner with no website publishes a page by answering questions', async ({
  dashboard: page,
  owner,
}) => {
  await page.goto('/knowledge');
  await page.getByRole('link', { name: 'No website? Answer a few questions' }).click();
  await page.getByLabel("Your page's language").selectOption('Deutsch');
  await page.getByLabel('Kind of business').selectOption('Place to stay');
  const rows = page.getByRole('list', { name: 'Open questions' }).getByRole('listitem');
  await expect(rows.last()).toContainText('buchen');

  await page
    .getByRole('textbox', { name: 'Wie sind Ihre Öffnungszeiten?' })
    .fill('Täglich von 8 bis 20 Uhr.');
  await page.keyboard.press('Enter');
  await expect(rows.nth(1).getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(rows.nth(1)).toContainText('Please write an answer.');
  await page.keyboard.type('Ab 80 € die Nacht.\n');
  await button(rows.nth(1), 'Undo').click();
  await expect(rows.nth(1).getByRole('textbox')).toHaveValue('Ab 80 € die Nacht.');
  await button(rows.nth(2), 'Skip').click();
  await button(rows.nth(3), "Doesn't apply").click();
  await expect(button(rows.nth(3), 'Undo')).toBeVisible();
  await expectPresentable(page);

  await page.reload();
  await expect(page.getByLabel('Kind of business')).toHaveValue('stays');
  await button(page, 'Set aside (2)').click();
  const address = page.getByRole('textbox', { name: 'Wo finde ich Sie?' });
  await expect(address).toBeHidden();
  await button(page, 'Ask again').first().click();
  await expect(address).toBeVisible();

  await page.goto(`/view/${owner.publicId}`);
  await expect(page.locator('summary')).toHaveText(['Wie sind Ihre Öffnungszeiten?']);
});
