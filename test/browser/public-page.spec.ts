import { gzipSync } from 'node:zlib';
import { ok } from '../support/client.ts';
import { numberedFaqs } from '../support/public-page.ts';
import { reports } from '../support/traffic.ts';
import { expect, signIn } from './fixtures.ts';
import { FAQS, test } from './visitor.ts';

const visitorId = expect.stringMatching(/^visitor-\w+$/);

test('a visitor reads, filters and votes, and the owner gets the counts', async ({
  page,
  context,
  owner,
  beacons,
}) => {
  const [canada, cost] = await owner.addFaqs(FAQS);
  await owner.settings({ rememberVisitors: true });
  await context.route('https://example.com/**', (route) => route.fulfill({ body: 'Prices' }));
  await page.goto(`/view/${owner.publicId}`);

  await page.getByText('Do you ship to Canada?').click();
  const opened = page.waitForEvent('popup');
  await page.getByRole('link', { name: 'our prices' }).click();
  await expect(await opened).toHaveURL('https://example.com/prices');

  await page.locator('summary', { hasText: 'How much is shipping?' }).press('Enter');
  await expect(page.locator('.prose:visible')).toHaveText(['It is free over $50.']);
  await page.getByRole('button', { name: 'No', exact: true }).click();
  await expect(page.getByText('Thanks for your feedback.')).toBeFocused();

  const questions = page.locator('summary:visible');
  await page.getByRole('link', { name: 'shipping 2' }).click();
  await expect(questions).toHaveCount(2);
  await page.getByRole('link', { name: 'returns 1' }).click();
  await expect(questions).toHaveText(['How do I get a refund?']);
  await page.getByRole('link', { name: 'returns 1' }).click();
  await expect(questions).toHaveCount(3);

  await expect
    .poll(() => beacons)
    .toEqual([
      ['visit', { visitorId }],
      ['faq-click', { faqId: canada }],
      ['inner-link-click', { faqId: canada, href: 'https://example.com/prices', type: 'link' }],
      ['faq-click', { faqId: cost }],
      ['vote', { visitorId, faqId: cost, helpful: false }],
      ['category-click', { categoryName: 'shipping' }],
      ['category-click', { categoryName: 'returns' }],
    ]);
  await page.reload();
  await expect
    .poll(() => reports(owner))
    .toMatchObject({
      uniqueVisitors: 1,
      totalVisits: 2,
      categoryClicks: { shipping: 1, returns: 1 },
      innerLinkClicks: { [String(canada)]: { 'https://example.com/prices': 1 } },
    });
});

test('nothing is stored in the browser when the owner says so', async ({ page, owner, beacons }) => {
  await owner.addFaqs(FAQS);
  await owner.settings({ storeInBrowser: false });
  await page.goto(`/view/${owner.publicId}`);
  await page.getByText('Do you ship to Canada?').click();
  await page.getByRole('button', { name: 'Yes' }).click();
  await page.getByRole('button', { name: 'Chat with us' }).click();
  await page.getByRole('textbox').fill('How do I get a refund?');
  await page.keyboard.press('Enter');
  await expect(page.locator('#chat')).toContainText('30 days');

  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([
    0,
    0,
    '',
  ]);
  expect(JSON.stringify(beacons)).not.toContain('visitorId');
  await expect.poll(() => reports(owner)).toMatchObject({ uniqueVisitors: 1 });
});

test('a preview sends no beacon', async ({ page, context, owner, beacons }) => {
  await signIn(context, owner);
  await page.goto('/api/preview');
  await page.getByRole('link', { name: 'answers 1' }).click();
  await page.locator('summary:visible').click();
  await page.getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByText('Thanks for your feedback.')).toBeVisible();
  expect(beacons).toEqual([]);
});

test('the link to an answer can be copied, and opens it', async ({ page, context, owner }) => {
  await owner.addFaqs([...numberedFaqs(40), ...FAQS]);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/view/${owner.publicId}`);
  await page.getByText('How do I get a refund?').click();
  await page.getByRole('link', { name: 'Copy link' }).click();
  await expect(page.getByRole('link', { name: 'Link copied' })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${owner.url}/view/${owner.publicId}/how-do-i-get-a-refund`);

  const other = await context.newPage();
  await other.goto(link);
  await expect(other.getByText('Send the item back')).toBeInViewport();
});

test('the link to a merged FAQ opens the one that stayed', async ({ page, owner }) => {
  const [kept, merged] = await owner.addFaqs(FAQS);
  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: kept, mergeIds: [merged] }] }));
  await page.goto(`/view/${owner.publicId}#faq-${merged}`);
  await expect(page.getByText('Yes, in 5 days.')).toBeVisible();
  await expect(page).toHaveURL(`/view/${owner.publicId}#faq-${kept}`);
});

test('past 200 FAQs, links, pills and the pager reach everything in one visit', async ({
  page,
  owner,
  beacons,
}) => {
  const ids = await owner.addFaqs([...numberedFaqs(200), ...FAQS]);
  await page.goto(`/demo/${owner.publicId}#faq-${ids.at(-1)}`);
  await expect(page.getByText('Send the item back')).toBeInViewport();
  await expect(page).toHaveURL(`/demo/${owner.publicId}?page=2#faq-${ids.at(-1)}`);

  await page.getByRole('link', { name: 'Previous' }).click();
  await expect(page.getByText('Question 1?')).toBeInViewport();
  await page.getByRole('link', { name: 'shipping 2' }).click();
  await expect(page.locator('summary')).toHaveText(['Do you ship to Canada?', 'How much is shipping?']);
  await expect(page.getByRole('link', { name: 'shipping 2' })).toBeFocused();
  expect(beacons.filter(([name]) => name === 'visit')).toHaveLength(1);
});

test('the search box finds as one types, by keyboard, and counts only the settled query', async ({
  page,
  owner,
  beacons,
}) => {
  const [, , refund] = await owner.addFaqs(FAQS);
  await page.clock.install();
  await page.goto(`/view/${owner.publicId}?keyword=shipping`);
  await page.clock.pauseAt(Date.now() + 600_000);
  const box = page.getByRole('combobox', { name: 'Search for answers' });
  async function type(query: string) {
    await box.fill(query);
    await page.clock.runFor(200);
  }
  const searches = () => beacons.filter(([name]) => name === 'search').map(([, body]) => body);

  await type('ref');
  await expect(page.locator('[role=option] mark')).toHaveText(['ref']);
  await type('refund');
  await expect(page.locator('[role=option] mark')).toHaveText(['refund']);
  await expect(page.locator('summary:visible')).toHaveCount(0);
  await box.press('ArrowDown');
  await box.press('Enter');
  await expect(page.locator(`#faq-${refund} summary`)).toBeFocused();
  await expect(page.getByText('Send the item back')).toBeVisible();

  await type('zeppelin');
  await expect(page.locator('#search-notice')).toContainText('No answers found');
  await page.clock.runFor(2000);
  await expect.poll(searches).toEqual([
    { query: 'refund', results: 1 },
    { query: 'zeppelin', results: 0 },
  ]);

  await page.route('**/api/search?*', (route) => route.fulfill({ status: 503 }));
  await type('canada');
  await expect(page.locator('#search-notice')).toContainText('Search is not available');
  await box.press('Escape');
  await expect(page.locator('summary:visible')).toHaveCount(3);
  expect(searches()).toHaveLength(2);
});

test('a first visit loads at most 12 KB of script and CSS, and nothing from elsewhere', async ({
  page,
  owner,
}) => {
  await owner.addFaqs([
    { question: 'Is there a video?', answer: '<iframe src="https://youtu.be/abcdefghijk"></iframe>' },
    ...numberedFaqs(49),
  ]);
  await page.route('https://www.youtube-nocookie.com/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'Player' }),
  );
  const origins = new Set<string>();
  const code: Promise<Buffer>[] = [];
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  page.on('response', (response) => {
    if (['script', 'stylesheet'].includes(response.request().resourceType())) code.push(response.body());
  });
  await page.goto(`/view/${owner.publicId}`);
  await page.getByText('Is there a video?').click();
  await expect(page.getByText('Loads from YouTube')).toBeVisible();

  const sizes = (await Promise.all(code)).map((content) => gzipSync(content).length);
  expect(sizes).toHaveLength(3);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(12_000);
  expect([...origins]).toEqual([owner.url]);

  await page.getByRole('link', { name: 'Play video' }).click();
  await expect(page.frameLocator('iframe').getByText('Player')).toBeVisible();
});

test('a chat that cannot be loaded says so', async ({ page }) => {
  await page.goto('/view/sample');
  await page.route('**/assets/**', (route) => route.abort());
  await page.getByRole('button', { name: 'Chat with us' }).click();
  await expect(page.getByText('The chat could not be loaded')).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('answers open one at a time, and pills filter', async ({ page, owner }) => {
    await owner.addFaqs(FAQS);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`/view/${owner.publicId}`);
    await page.getByText('Do you ship to Canada?').click();
    await page.getByText('How much is shipping?').click();
    await expect(page.locator('.prose:visible')).toHaveText(['It is free over $50.']);
    await page.getByRole('link', { name: 'returns 1' }).click();
    await expect(page.locator('summary')).toHaveText(['How do I get a refund?']);
  });
});
