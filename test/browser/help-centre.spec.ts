import type { Locator } from '@playwright/test';
import { ok } from '../support/client.ts';
import { logoOf, PNG } from '../support/pictures.ts';
import { EVERY_FORMAT, numberedFaqs } from '../support/public-page.ts';
import { button, expect, expectAccessible } from './fixtures.ts';
import { FAQS, test } from './visitor.ts';

const PHONE = { width: 360, height: 640 };
const NUMBER = '+44 20 7946 0958';

/** Where on the screen each group of the number starts. */
function groupPositions(holder: Locator) {
  return holder.evaluate((element, number) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.textContent?.includes(number));
    return number.split(' ').map((group) => {
      const range = document.createRange();
      const start = walker.currentNode.textContent?.indexOf(group) ?? 0;
      range.setStart(walker.currentNode, start);
      range.setEnd(walker.currentNode, start + 1);
      return range.getBoundingClientRect().left;
    });
  }, NUMBER);
}

test('a visitor browses, searches, votes and chats on a large site, and is counted with nothing stored', async ({
  page,
  owner,
  beacons,
}) => {
  const { id: sectionId } = await ok(owner.post('/api/sections', { name: 'Orders' }));
  const guide = {
    question: 'Which formats are there?',
    answer: `${EVERY_FORMAT}<p>${'word '.repeat(200)}</p>`,
  };
  const [guideId, , cost, refund] = await owner.addFaqs(
    [guide, ...FAQS].map((faq) => ({ ...faq, sectionId })),
  );
  await owner.addFaqs([
    { question: 'Closed on Monday', answer: 'Sorry.', pinned: true },
    ...numberedFaqs(20),
  ]);
  await owner.settings({ chatName: 'Bea', chatGreeting: 'Hi <there>', websiteUrl: 'example.com' });
  const home = `/view/${owner.publicId}`;

  await page.goto(home);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Orders' }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: guide.question }).click();
  await expect(page.getByRole('navigation', { name: 'On this page' })).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('button:visible, input:visible, nav:visible, .related:visible')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('combobox').fill('refund');
  await page.getByRole('option', { name: 'How do I get a refund?' }).click();
  await expect(page).toHaveURL(`${home}/how-do-i-get-a-refund`);
  await button(page, 'Yes').click();
  await expect
    .poll(() => beacons.filter(([name]) => name !== 'visit'))
    .toEqual([
      ['faq-click', { faqId: guideId }],
      ['search', { query: 'refund', results: 1 }],
      ['faq-click', { faqId: refund }],
      ['vote', { faqId: refund, helpful: true }],
    ]);
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([
    0,
    0,
    '',
  ]);

  await button(page, 'Chat with us').click();
  await expect(page.locator('#chat')).toContainText('BeaHi <there>');
  await page.getByRole('textbox').fill('How much is shipping?');
  await page.keyboard.press('Enter');
  await expect(page.locator('#chat a')).toHaveAttribute('href', `${home}/how-much-is-shipping`);

  await page.setViewportSize(PHONE);
  await page.goto(`${home}#faq-${cost}`);
  await expect(page.getByRole('heading', { name: 'How much is shipping?' })).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveURL(`${home}/how-much-is-shipping#faq-${cost}`);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a large site is searched and read', async ({ page, owner }) => {
    await owner.addFaqs([...numberedFaqs(50), ...FAQS]);
    await page.goto(`/view/${owner.publicId}`);
    await page.getByRole('combobox').fill('refund');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'How do I get a refund?' }).click();
    await expect(page.locator('article')).toContainText('Send the item back within 30 days.');
  });
});

test("on a phone, a header that stays in place does not hide the answer that a frame's link opens", async ({
  owner,
  openHost,
}) => {
  await owner.addFaqs([...numberedFaqs(15), ...FAQS, ...numberedFaqs(15)]);
  const host =
    await openHost(`<header style="position:sticky;top:0;height:120px;background:#fff">Shop</header>
    <script src="${owner.url}/embed.js" data-page="${owner.publicId}"></script>`);
  await host.setViewportSize(PHONE);
  const frame = host.frameLocator('iframe');
  await frame.getByRole('combobox').fill('refund');
  await frame.getByRole('option').click();
  await expect.poll(() => host.evaluate(() => scrollY)).toBeGreaterThan(500);
  const question = frame.locator('details[open] summary');
  await expect(question).toBeInViewport({ ratio: 1 });
  expect((await question.boundingBox())?.y).toBeGreaterThan(120);
});

test('the bubble is in the corner of a host whose body has a transform', async ({ owner, openHost }) => {
  const host = await openHost(`<body style="transform:translateZ(0);height:4000px">
    <script src="${owner.url}/embed.js" data-page="${owner.publicId}" data-mode="chat"></script>`);
  await host.setViewportSize(PHONE);
  await expect(host.locator('iframe')).toBeVisible();
  expect(await host.locator('iframe').boundingBox()).toEqual({ x: 284, y: 564, width: 56, height: 56 });
});

test('a phone number in Arabic text reads as typed', async ({ page, owner }) => {
  await owner.settings({ language: 'ar' });
  const { url } = await owner.addFaq({
    question: `هل رقمكم ${NUMBER}؟`,
    answer: `<p>اتصل بنا على ${NUMBER} اليوم.</p>`,
  });
  await page.goto(url);
  for (const holder of ['h1', '.prose']) {
    const positions = await groupPositions(page.locator(holder));
    expect(positions).toEqual(positions.toSorted((a, b) => a - b));
  }
});

test('a white logo, an own banner and an accent colour look as the owner meant', async ({ page, owner }) => {
  const upload = async (bytes: Buffer) => (await ok(owner.upload('/api/images', 'picture.png', bytes))).url;
  async function show(settings: object) {
    await owner.settings(settings);
    await page.goto(`/view/${owner.publicId}`);
  }
  const [logo, banner] = [page.locator('.logo'), page.locator('header')];

  await show({ logo: await upload(logoOf(0)), accentColor: '#b00020' });
  await expect(logo).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(banner).toHaveCSS('background-color', 'rgb(176, 0, 32)');
  await show({ logo: await upload(logoOf(255)) });
  await expect(logo).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');

  await show({ banner: await upload(PNG) });
  await expect(logo).toHaveCSS('background-color', 'rgb(28, 35, 48)');
  await expect(page.locator('.backdrop')).toHaveCSS('filter', 'none');
  await expect(page.locator('.backdrop')).toHaveCSS('opacity', '1');
  const picture = await page.locator('.backdrop').boundingBox();
  expect((await page.locator('h1').boundingBox())?.y).toBeGreaterThan(picture?.height ?? Number.NaN);
});

test("a site that follows the device is light or dark with it, an answer's own colours included", async ({
  page,
  owner,
}) => {
  const { url } = await owner.addFaq({ answer: '<p style="color:black">Black</p>' });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(url);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await owner.settings({ followDevice: true });
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(26, 31, 39)');
  await expect(page.locator('.prose p')).toHaveCSS('color', 'rgb(232, 235, 240)');
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('.prose p')).toHaveCSS('color', 'rgb(0, 0, 0)');
});
