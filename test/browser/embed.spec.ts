import type { FrameLocator, Page } from '@playwright/test';
import type { Owner } from '../support/client.ts';
import { numberedFaqs } from '../support/public-page.ts';
import { button, expect } from './fixtures.ts';
import { FAQS, test } from './visitor.ts';

const LOUD_STYLES = `<style>
  h2, button { color: rgb(255, 0, 0) !important; font-size: 60px !important }
  iframe { display: none !important; max-height: 50px !important; border: 9px solid !important }
</style>`;

function embedLine(owner: Owner, more = '') {
  return `<script src="${owner.url}/embed.js" data-page="${owner.publicId}" ${more} async></script>`;
}

function fixedFrame(owner: Owner) {
  return `<iframe width="560" height="315" title="FAQs" src="${owner.url}/demo/${owner.publicId}"></iframe>`;
}

async function frameSize(host: Page) {
  const { width, height } = (await host.locator('iframe').boundingBox()) ?? {};
  return { width, height };
}

async function askForRefund(frame: FrameLocator) {
  await frame.getByRole('button', { name: 'Chat with us' }).click();
  await frame.getByRole('textbox').fill('How do I get a refund?');
  await frame.getByRole('textbox').press('Enter');
  await expect(frame.locator('#chat').getByText('Send the item back')).toBeInViewport();
  await expect(frame.getByRole('textbox')).toBeInViewport();
}

test('the script is at most 2 KB, even uncompressed', async ({ request }) => {
  expect((await (await request.get('/embed.js')).body()).length).toBeLessThanOrEqual(2000);
});

test('the frame stands where the script does, follows its content, and no styles leak', async ({
  owner,
  openHost,
}) => {
  await owner.addFaqs([...FAQS, ...numberedFaqs(30)]);
  const host = await openHost(`${LOUD_STYLES}<h2>Ours</h2><main>${embedLine(owner)}</main><p>Footer</p>`);
  const frame = host.frameLocator('main iframe');
  const height = async () => (await frameSize(host)).height ?? 0;
  const unseen = () =>
    frame.locator('html').evaluate((root) => Math.ceil(root.getBoundingClientRect().height) - innerHeight);

  await expect.poll(height).toBeGreaterThan(2000);
  await expect.poll(unseen).toBe(0);
  await expect(frame.getByText('Do you ship to Canada?')).toHaveCSS('color', 'rgb(28, 35, 48)');
  await expect(host.getByText('Footer')).toHaveCSS('margin-top', '16px');
  expect(await host.evaluate(() => [document.styleSheets.length, 'askwell' in window])).toEqual([1, false]);

  await frame.getByRole('link', { name: 'returns 1' }).click();
  await expect.poll(height).toBeLessThan(400);
  await frame.getByText('How do I get a refund?').click();
  await expect(frame.getByRole('button', { name: 'Yes' })).toBeInViewport({ ratio: 1 });
  await expect.poll(unseen).toBe(0);
});

test('two frames on one page each keep their own size', async ({ owner, openHost }) => {
  await owner.addFaq();
  const host = await openHost(`<body>${embedLine(owner)}${embedLine({ ...owner, publicId: 'sample' })}`);
  await expect(host.locator('iframe')).toHaveCount(2);
  const heights = () =>
    host.locator('iframe').evaluateAll((frames) => frames.map((frame) => frame.clientHeight));
  await expect.poll(async () => (await heights()).map((height) => Math.sign(height - 480))).toEqual([-1, 1]);
});

test('the chat opens within sight in a tall frame, and sending does not scroll the host', async ({
  owner,
  openHost,
}) => {
  await owner.addFaqs([...FAQS, ...numberedFaqs(60)]);
  const host = await openHost(`<body>${embedLine(owner)}`);
  await askForRefund(host.frameLocator('iframe'));
  expect(await host.evaluate(() => scrollY)).toBe(0);
});

test('opening the chat in a frame far down the host page brings its field into sight', async ({
  owner,
  openHost,
}) => {
  await owner.addFaqs(FAQS);
  const host = await openHost(`<body style="margin:500px 0">${embedLine(owner)}`);
  const frame = host.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Chat with us' }).click();
  await expect(frame.getByRole('textbox')).toBeInViewport({ ratio: 1 });
});

test('in the 560×315 frame, a vote against a reply leads to a message without any scrolling', async ({
  owner,
  openHost,
}) => {
  await owner.addFaqs(FAQS);
  const host = await openHost(fixedFrame(owner));
  const frame = host.frameLocator('iframe');
  await askForRefund(frame);
  await button(frame.locator('#chat'), 'No').click();
  const leave = frame.getByRole('button', { name: 'Leave a message' });
  await expect(leave).toBeInViewport({ ratio: 1 });

  await leave.click();
  await expect(frame.getByLabel('Your message')).toBeInViewport({ ratio: 1 });
  await expect(frame.getByRole('button', { name: 'Send message' })).toBeInViewport({ ratio: 1 });
  await frame.getByLabel('Your email address').press('Enter');
  await expect(frame.getByRole('alert')).toBeInViewport({ ratio: 1 });
});

test('page and chat work in the 560×315 frame, with storage and clipboard refused', async ({
  context,
  owner,
  openHost,
  beacons,
}) => {
  await owner.addFaqs(FAQS);
  await owner.settings({ rememberVisitors: true });
  await context.addInitScript(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  });
  const host = await openHost(fixedFrame(owner));
  const frame = host.frameLocator('iframe');
  await expect(frame.getByText('Do you ship to Canada?')).toBeInViewport({ ratio: 1 });
  await frame.getByText('Do you ship to Canada?').click();
  await frame.getByRole('link', { name: 'Copy link' }).click();
  await expect(frame.getByRole('textbox', { name: 'Copy link' })).toHaveValue(
    `${owner.url}/view/${owner.publicId}/do-you-ship-to-canada`,
  );
  expect(beacons[0]).toEqual(['visit', {}]);

  await host.reload();
  await askForRefund(frame);
  await frame.locator('#chat').getByRole('link', { name: 'How do I get a refund?' }).click();
  await expect(frame.locator('details').getByText('Send the item back')).toBeInViewport();
});

test('the bubble opens the chat, fills a phone, and counts no visit', async ({
  owner,
  openHost,
  beacons,
}) => {
  await owner.addFaqs(FAQS);
  const host = await openHost(`${LOUD_STYLES}${embedLine(owner, 'data-mode="chat"')}<h2>Ours</h2>`);
  const frame = host.frameLocator('iframe');
  await askForRefund(frame);
  expect(await frameSize(host)).toEqual({ width: 400, height: 640 });

  await host.setViewportSize({ width: 360, height: 640 });
  await expect.poll(() => frameSize(host)).toEqual({ width: 360, height: 640 });
  await host.keyboard.press('Escape');
  await expect.poll(() => frameSize(host)).toEqual({ width: 56, height: 56 });
  await expect(frame.getByRole('button', { name: 'Chat with us' })).toBeFocused();
  expect(beacons).toEqual([]);
});

test('a host with a strict Content-Security-Policy need only allow the script and the frame', async ({
  owner,
  openHost,
}) => {
  await owner.addFaqs(FAQS);
  const policy = `default-src 'self'; script-src ${owner.url}; frame-src ${owner.url}`;
  const host = await openHost(
    `<meta http-equiv="Content-Security-Policy" content="${policy}">${embedLine(owner, 'data-mode="chat"')}`,
  );
  await askForRefund(host.frameLocator('iframe'));
  expect(await frameSize(host)).toEqual({ width: 400, height: 640 });
});

test('there is no bubble while the chatbot is off', async ({ owner, openHost }) => {
  await owner.settings({ chatbot: false });
  const host = await openHost(`<body>${embedLine(owner, 'data-mode="chat"')}`);
  await expect(host.frameLocator('iframe').locator('main')).toBeAttached();
  await expect(host.locator('iframe')).toBeHidden();
});

test("another site can frame /view, but no owner's screen", async ({ owner, openHost, request }) => {
  const host = await openHost(`<iframe src="${owner.url}/view/sample"></iframe>`);
  await expect(host.frameLocator('iframe').getByRole('heading', { level: 1 })).toHaveText('Askwell Help');
  for (const path of ['/', '/faq', '/knowledge', '/analytics', '/settings']) {
    expect((await request.get(path)).headers()['content-security-policy']).toContain(
      "frame-ancestors 'none'",
    );
  }
});
