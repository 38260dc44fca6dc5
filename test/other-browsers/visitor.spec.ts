import { mkdir, writeFile } from 'node:fs/promises';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { type Owner, ok, PASSWORD, signUp } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { createDatabase } from '../support/database.ts';
import { startWebsite } from '../support/loopback.ts';
import { skipping } from '../support/outside-parts.ts';
import { numberedFaqs } from '../support/public-page.ts';
import { reports, SHOP } from '../support/traffic.ts';
import { KINDS, startBrowser } from './browsers.ts';
import { KEYS } from './webdriver.ts';

const PICTURES = 'test-results/other-browsers';
const QUESTION = 'Which cards do you accept?';
const ANSWER = 'Visa and Mastercard.';

const database = await createDatabase('');
const server = await serve(database.env);
afterAll(() => server.stop().then(database.drop));
await mkdir(PICTURES, { recursive: true });
for (const { name, driver, howToGet } of KINDS) if (!driver) skipping(`the tests in ${name}`, howToGet);

describe.each(KINDS.filter(({ driver }) => driver))('$name', (kind) => {
  let browser: Awaited<ReturnType<typeof startBrowser>>;
  let owner: Owner;
  let ids: number[];

  beforeAll(async () => {
    browser = await startBrowser(kind);
    return browser.stop;
  });
  beforeEach(async () => {
    owner = await signUp(server.url);
    ids = await owner.addFaqs(SHOP);
    await browser.resize(1100, 900);
  });
  afterEach(async ({ task }) => {
    await browser.leaveFrame();
    await writeFile(`${PICTURES}/${kind.name} ${task.name}.png`, await browser.screenshot());
  });

  const see = (expression: string) => expect.poll(() => browser.run(expression));
  const seeText = (selector: string) => see(`document.querySelector('${selector}')?.innerText`);
  const seeFrame = (side: string) => see(`document.querySelector('iframe')?.getBoundingClientRect().${side}`);
  const script = (more = '') =>
    `<script src="${owner.url}/embed.js" data-page="${owner.publicId}" ${more}></script>`;

  /** On 127.0.0.1, which for a browser is another site than localhost. */
  async function openHost(html: string) {
    const host = await startWebsite((_request, response) =>
      response
        .setHeader('content-type', 'text/html')
        .end(`<!doctype html><html lang="en"><h1>Shop</h1>${html}`),
    );
    onTestFinished(host.close);
    await browser.open(host.url);
  }

  async function chat() {
    await browser.click('#chat-toggle');
    await browser.type('#chat textarea', QUESTION + KEYS.enter);
    await seeText('.chat-reply').toContain(ANSWER);
  }

  test('a visitor reads and votes, and is counted', async () => {
    await browser.open(`${owner.url}/view/${owner.publicId}`);
    await browser.click(`#faq-${ids[2]} summary`);
    await seeText('details[open]').toContain(ANSWER);
    await browser.click('details[open] .vote button');
    await seeText('details[open]').toContain('Thanks for your feedback.');
    await expect.poll(() => reports(owner)).toMatchObject({ totalVisits: 1, faqClicks: [{ clicks: 1 }] });
  });

  test('a large site is searched by keyboard', async () => {
    await owner.addFaqs(numberedFaqs(150));
    await browser.open(`${owner.url}/view/${owner.publicId}`);
    await browser.type('[role=combobox]', 'mastercard');
    await seeText('[role=option]').toContain(QUESTION);
    await browser.type('[role=combobox]', KEYS.down + KEYS.enter);
    await see('location.href').toMatch(/which-cards|#faq-/);
    await seeText('main').toContain(ANSWER);
  });

  test('in a narrow window, the chat answers, outlasts a reload and takes a message', async () => {
    await browser.resize(500, 800);
    await browser.open(`${owner.url}/view/${owner.publicId}`);
    await chat();
    await browser.open(`${owner.url}/view/${owner.publicId}`);
    await browser.click('#chat-toggle');
    await seeText('.chat-reply').toContain(ANSWER);
    await browser.type('#chat textarea', `Where may I park a bicycle?${KEYS.enter}`);
    await browser.click('.chat-reply .chat-choice');
    await browser.type('#chat [type=email]', `ann@example.com${KEYS.enter}`);
    await expect.poll(async () => (await ok(owner.get('/api/inbox'))).messages).toHaveLength(1);
    await see('document.documentElement.scrollWidth <= innerWidth').toBe(true);
  });

  test('the embedded site grows with its content, and chats', async () => {
    await owner.addFaqs(numberedFaqs(20));
    await openHost(script());
    await seeFrame('height').toBeGreaterThan(1200);
    await browser.enterFrame();
    await see('Math.abs(document.documentElement.getBoundingClientRect().height - innerHeight)').toBeLessThan(
      2,
    );
    await chat();
  });

  test('the bubble opens, closes, and obeys its page', async () => {
    await owner.settings({ languages: ['de'] });
    await openHost(script('data-mode="chat"'));
    await see("getComputedStyle(document.querySelector('iframe')).visibility").toBe('visible');
    await browser.enterFrame();
    await chat();
    await browser.type('#chat textarea', KEYS.escape);
    await browser.leaveFrame();
    await seeFrame('width').toBe(56);

    await browser.run(`void Askwell.setLanguage('de'), Askwell.show(${ids[0]})`);
    await seeFrame('width').toBe(400);
    await browser.enterFrame();
    await see('document.documentElement.lang').toBe('de');
    await seeText('.chat-log').toContain('our rates');
  });

  test('a contact form suggests an answer', async () => {
    await openHost(`<form data-askwell><textarea></textarea></form>${script('data-mode="form"')}`);
    await browser.type('textarea', 'Do you accept cards?');
    await see("document.querySelector('textarea + div')?.shadowRoot.textContent").toContain(QUESTION);
  });

  test('a private site opens with its password', async () => {
    await owner.settings({ access: 'private', accessPassword: PASSWORD });
    await browser.open(`${owner.url}/view/${owner.publicId}`);
    await browser.type('[type=password]', PASSWORD + KEYS.enter);
    await chat();
  });

  test('a private site opens in a frame on another website, or offers a tab of its own', async () => {
    await owner.settings({ access: 'private', accessPassword: PASSWORD });
    await openHost(script());
    await browser.enterFrame();
    await browser.click('[type=password]');
    await browser.type('[type=password]', PASSWORD + KEYS.enter);
    if (kind.keepsFrameCookies) return chat();
    await see("document.querySelector('[type=password]')?.value").toBe('');
    await seeText('a[target=_blank]').toBe('Open it in a new tab');
  });
});
