import type { FrameLocator, Page } from '@playwright/test';
import { openShop, SHOP_FAQS } from '../support/chat.ts';
import { type Owner, ok, signUp } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { createDatabase } from '../support/database.ts';
import { startWebsite } from '../support/loopback.ts';
import { startMockModel } from '../support/mock-model.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const [CANADA, , RETURNS] = SHOP_FAQS;

function chatIn(place: Page | FrameLocator) {
  const field = place.locator('.chat-composer textarea');
  const reply = place.locator('.chat-reply').last();
  return {
    field,
    reply,
    questions: place.locator('.chat-own'),
    async ask(message: string) {
      await field.fill(message);
      await field.press('Enter');
      await expect(field).toHaveValue('');
      await expect(reply).toHaveAttribute('aria-busy', 'false');
    },
  };
}

async function openChat(page: Page, owner: Owner) {
  await page.goto(`${owner.url}/view/${owner.publicId}`);
  await page.locator('#chat-toggle').click();
  return chatIn(page);
}

test.beforeEach(({ owner }) => owner.addFaqs(SHOP_FAQS));

test('a visitor is answered, votes, is declined and leaves a message', async ({ page, owner }) => {
  const { ask, reply, field } = await openChat(page, owner);
  await expect(page.getByRole('heading', { name: 'Ask me anything!' })).toBeVisible();
  await expect(field).toBeFocused();
  await ask(CANADA.question);
  await ask('How much?');
  await expect(reply).toContainText('costs $12');
  await reply.getByRole('button', { name: 'Yes' }).click();
  await expect(reply).toContainText('Thanks for your feedback.');

  await ask('Capital of Peru?');
  await expect(reply).toContainText('I don’t know');
  await expect(reply.getByRole('link')).toHaveCount(0);
  await expectAccessible(page);

  await reply.getByRole('button', { name: 'Leave a message' }).click();
  await expect(page.getByLabel('Your email address')).toBeFocused();
  await page.keyboard.type('ana@example');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('check your email address');
  await expectAccessible(page);
  await page.keyboard.type('.com');
  await page.keyboard.press('Enter');
  await expect(page.getByText('will reply to ana@example.com')).toBeInViewport();

  expect((await ok(owner.get('/api/inbox'))).messages).toMatchObject([{ message: 'Capital of Peru?' }]);
  await expect
    .poll(async () => (await owner.get(`/api/chat-history/${owner.publicId}`)).text)
    .toContain('"helpful":true');
});

test('it works by keyboard, opens the source on the page, and outlasts a reload', async ({ page, owner }) => {
  const { ask, reply, field, questions } = await openChat(page, owner);
  await ask(RETURNS.question);
  await page.keyboard.press('Escape');
  await expect(page.locator('#chat-toggle')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(field).toBeFocused();

  await reply.getByRole('link', { name: RETURNS.question }).click();
  await expect(page.locator(`#faq-${RETURNS.id}`)).toHaveAttribute('open');
  await page.reload();
  await page.locator('#chat-toggle').click();
  await expect(questions).toHaveText([RETURNS.question]);
});

test('after Back the conversation goes on, in this tab alone', async ({ page, context, owner }) => {
  const { ask, reply, questions } = await openChat(page, owner);
  await ask(CANADA.question);
  await reply.getByRole('button', { name: 'Yes' }).click();
  await page.goto('/view/sample');
  await page.goBack();
  if (await page.locator('#chat').isHidden()) await page.locator('#chat-toggle').click();
  await expect(reply).toContainText('Thanks for your feedback.');
  await ask('How long does it take?');
  await expect(reply).toContainText('5 days');
  await expect(questions).toHaveCount(2);

  const other = await openChat(await context.newPage(), owner);
  await expect(other.field).toBeVisible();
  await expect(other.questions).toHaveCount(0);
});

test('an owner who wants nothing stored in browsers has no chat stored there', async ({ page, owner }) => {
  await owner.settings({ storeInBrowser: false });
  await (await openChat(page, owner)).ask(CANADA.question);
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
});

test('a request that hangs ends, and can be tried again', async ({ page, owner }) => {
  await page.clock.install();
  const { field, reply } = await openChat(page, owner);
  await page.route('**/api/chat', () => {}, { times: 1 });
  await field.fill(CANADA.question);
  await Promise.all([page.waitForRequest('**/api/chat'), field.press('Enter')]);
  await page.clock.fastForward(21_000);
  await reply.getByRole('button', { name: 'Try again' }).click();
  await expect(reply).toContainText('costs $12');
});

test('a message to the owner is kept when sending fails, its form is closed or the page reloads', async ({
  page,
  owner,
}) => {
  const { ask, reply } = await openChat(page, owner);
  const write = () => reply.getByRole('button', { name: 'Leave a message' }).click();
  const message = page.getByLabel('Your message');
  await ask('Do you ship to Canada? Are kites in stock?');
  await expect(reply).toContainText('costs $12');
  await write();
  await expect(message).toHaveValue('Are kites in stock?');
  await page.getByLabel('Your email address').fill('ana@example.com');
  await message.fill('A red kite, please.');
  await page.route('**/api/chat/message', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Send message' }).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByRole('button', { name: 'Back' }).click();
  await write();
  await expect(message).toHaveValue('A red kite, please.');

  await page.reload();
  await page.locator('#chat-toggle').click();
  await write();
  await page.getByRole('button', { name: 'Send message' }).click();
  await expect(page.getByText('will reply to ana@example.com')).toBeVisible();
  expect((await ok(owner.get('/api/inbox'))).messages).toMatchObject([{ message: 'A red kite, please.' }]);
});

test('a source that was published after the page loaded opens', async ({ page, owner }) => {
  const { ask, reply } = await openChat(page, owner);
  const { id, question } = await owner.addFaq({ question: 'Are kites in stock?', answer: 'Every spring.' });
  await ask(question);
  await reply.getByRole('link', { name: question }).click();
  await expect(page.locator(`#faq-${id}`).getByText('Every spring.')).toBeInViewport();
});

test('of an article of 1,600 words the reply is the part that answers, and its link leads there', async ({
  page,
  context,
  owner,
}) => {
  const part = 'Lockers for helmets are beside the main entrance.';
  const filler = (from: number) =>
    Array.from(
      { length: 50 },
      (_, at) =>
        `<p>Route ${from + at} follows the river past farms and orchards, then climbs gently to the old mill.</p>`,
    ).join('');
  const { id } = await owner.addFaq({
    question: 'What should cyclists know?',
    answer: `${filler(1)}<p>${part}</p>${filler(51)}`,
  });
  const { ask, reply } = await openChat(page, owner);
  await ask('Where are the lockers for helmets?');
  await expect(reply).toContainText(part);
  expect((await reply.innerText()).split(' ').length).toBeLessThan(150);

  const link = reply.getByRole('link');
  const other = await context.newPage();
  await other.goto((await link.getAttribute('href')) ?? '');
  await expect(other.locator(`#faq-${id}`).getByText(part)).toBeInViewport();
  await other.close();
  await link.click();
  await expect(page.locator('.cited')).toHaveText(part);
  await expect(page.locator('.cited')).toBeInViewport();
});

test('a search result that was found by its answer shows the words', async ({ page, owner }) => {
  await page.goto(`/view/${owner.publicId}`);
  await page.getByRole('combobox').fill('recycled');
  const result = page.getByRole('option').first();
  await expect(result.locator('small')).toHaveText('We wrap any order in recycled paper.');
  await expect(result.locator('mark')).toHaveText('recycled');
  await expectAccessible(page);
});

test('a search that finds nothing is handed to the chat, which also knows the cards', async ({
  page,
  owner,
}) => {
  await owner.addCard({
    title: 'Parking',
    detail: '<p>There are four free parking spaces behind the shop.</p>',
    useInChat: true,
  });
  await page.goto(`/view/${owner.publicId}`);
  const { questions, reply, field } = chatIn(page);
  const handOver = page.getByRole('button', { name: 'Ask in the chat' });
  await expect(handOver).toBeHidden();

  await page.getByRole('combobox').fill('parking spaces');
  await handOver.click();
  await expect(reply).toContainText('behind the shop');
  await expect(field).toBeFocused();
  await expect(page.getByRole('combobox')).toHaveValue('');

  await page.getByRole('combobox').fill('zeppelin');
  await handOver.click();
  await expect(reply.getByRole('button', { name: 'Leave a message' })).toBeVisible();
  await expect(questions).toHaveText(['parking spaces', 'zeppelin']);

  await reply.getByRole('button', { name: 'Leave a message' }).click();
  await page.getByLabel('Your message').fill('Half written');
  await page.getByRole('combobox').fill('blimp');
  await handOver.click();
  await expect(page.getByLabel('Your message')).toHaveValue('Half written');
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(questions).toHaveText(['parking spaces', 'zeppelin', 'blimp']);
});

test('blank input, Shift+Enter and an Enter that confirms a composition send nothing', async ({
  page,
  owner,
}) => {
  const { field, questions, ask } = await openChat(page, owner);
  await field.fill('  ');
  await field.press('Enter');
  await field.fill('one');
  await field.press('Shift+Enter');
  await expect(field).toHaveValue('one\n');

  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
  await browser.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 13,
  });
  await browser.send('Input.insertText', { text: '日本' });
  await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true });
  await expect(field).toHaveValue('one\n日本');

  await ask('Hello');
  await expect(questions).toHaveText(['Hello']);
});

test('when a keyboard shrinks the viewport, the input and the last reply stay visible', async ({
  page,
  owner,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const { ask, field, reply } = await openChat(page, owner);
  for (const { question } of SHOP_FAQS) await ask(question);
  await page.setViewportSize({ width: 390, height: 400 });
  await expect(field).toBeFocused();
  await expect(field).toBeInViewport({ ratio: 1 });
  await expect(reply).toBeInViewport({ ratio: 1 });
});

test('markup stays text and Arabic runs right to left, in the dark too', async ({ page, owner }) => {
  await owner.settings({ darkMode: true });
  const marked = '</script><img src=x onerror="alert(1)"> quokka?';
  const arabic = 'هل تشحنون إلى UAE؟';
  const flags = [{ kind: 'stale', text: 'Yes' }];
  await owner.addFaqs([
    { question: marked, answer: 'Yes.', flags },
    { question: arabic, answer: 'نعم، نشحن إلى UAE.' },
  ]);
  const { ask, reply, questions } = await openChat(page, owner);

  await ask(marked);
  await reply.getByRole('button', { name: marked }).click();
  await expect(reply).toContainText('may be out of date');
  await expect(questions).toHaveText([marked, marked]);
  await expect(page.locator('#chat img')).toHaveCount(0);

  await ask(arabic);
  await expect(questions.last()).toHaveCSS('direction', 'rtl');
  await expect(reply.locator('.prose')).toHaveCSS('direction', 'rtl');
  await expectAccessible(page);

  await owner.settings({ language: 'ar' });
  await openChat(page, owner);
  await expect(page.getByRole('heading', { name: 'اسألني عمّا تشاء!' })).toHaveCSS('direction', 'rtl');
});

test('in a half-visible frame on another site, without storage, it works and the host stays put', async ({
  page,
  owner,
}) => {
  const frameTag = `<iframe src="${owner.url}/demo/${owner.publicId}" width="560" height="600"></iframe>`;
  const site = await startWebsite((_, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(`<body style="height:3000px;margin:420px 0">${frameTag}`),
  );
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await page.goto(site.url);
  const frame = page.frameLocator('iframe');
  const { field, reply } = chatIn(frame);
  // Keys reach another site's frame only once the browser has routed a real click into it.
  await frame
    .locator('body')
    .evaluate((body) => body.addEventListener('click', () => body.setAttribute('data-clicked', '')));
  await expect(async () => {
    await page.mouse.click(10, 430);
    await expect(frame.locator('body')).toHaveAttribute('data-clicked', { timeout: 500 });
  }).toPass();
  // Playwright's own actions would scroll the host.
  await frame.locator('#chat-toggle').dispatchEvent('click');
  await expect(field).toBeFocused();
  await page.keyboard.insertText(CANADA.question);
  await expect(field).toHaveValue(CANADA.question);
  // The browser itself brings a caret into view when one types.
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press('Enter');
  await expect(reply).toContainText('costs $12');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await site.close();
});

test('a message that does not get through can be sent again', async ({ page, owner }) => {
  const { ask, reply, questions } = await openChat(page, owner);
  await page.route('**/api/chat', (route) => route.abort(), { times: 1 });
  await ask(CANADA.question);
  await reply.getByRole('button', { name: 'Try again' }).click();
  await expect(reply).toContainText('costs $12');
  await expect(questions).toHaveCount(1);
});

test("a model's sentences show as they come, and give way when it fails", async ({ page }) => {
  const model = await startMockModel(() => ({ chunks: ['We ship to Canada for $12. It'], hang: true }));
  const database = await createDatabase('');
  const server = await serve({ ...database.env, LLM_BASE_URL: model.url, LLM_MODEL: 'mock' });
  try {
    const { field, reply } = await openChat(page, await openShop({ owner: () => signUp(server.url) }));
    await field.fill(CANADA.question);
    await field.press('Enter');
    await expect(reply).toHaveText('We ship to Canada for $12.');
    await model.close();
    await expect(reply).toContainText('Yes. Shipping to Canada costs $12');
    await expect(reply).not.toContainText('We ship');
  } finally {
    await model.close();
    await server.stop();
    await database.drop();
  }
});
