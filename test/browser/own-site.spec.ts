import type { Page } from '@playwright/test';
import { type Owner, ok } from '../support/client.ts';
import { button, expect, expectAccessible } from './fixtures.ts';
import { FAQS, test } from './visitor.ts';

const FORM = `<form data-askwell>
  <label>Email <input type="email" name="email"></label>
  <label>Message <textarea name="message"></textarea></label>
</form>`;
const COMMANDS = "Askwell.setEmail('ann@example.com'); Askwell.ask('How do I get a refund?');";

function script({ url, publicId }: Owner, mode: string) {
  return `<script src="${url}/embed.js" data-page="${publicId}" data-mode="${mode}"></script>`;
}

function askwellRequests(page: Page, owner: Owner) {
  const requests: string[] = [];
  page.on('request', (request) => {
    if (request.url().startsWith(owner.url))
      requests.push(`${new URL(request.url()).pathname} ${request.postData() ?? ''}`.trim());
  });
  return requests;
}

test('a contact form suggests answers to the message alone, and those that are read are counted', async ({
  owner,
  openHost,
  page,
  context,
}) => {
  const question = 'How do I get a refund? <img src=x>';
  await owner.addFaqs([
    FAQS[0],
    { ...FAQS[2], question },
    { question: 'Is a refund taxed?', answer: 'No.', status: 'draft' },
  ]);
  const requests = askwellRequests(page, owner);
  await openHost(`<main><h1>Contact</h1>${FORM}${script(owner, 'form')}</main>`);
  expect(requests).toEqual(['/embed.js']);

  await page.getByLabel('Email').fill('maria@example.com');
  const letter = 'Hello there, I hope you are well.\nCould I get a refund please?\nKind regards, Maria';
  await page.getByLabel('Message').fill(letter);
  await expect(page.getByRole('link')).toHaveText([question]);
  await expect(page.getByText('You may be looking for')).toBeVisible();
  await expectAccessible(page);
  expect(requests.join()).not.toContain('maria@example.com');

  for (const _ of ['once', 'again']) {
    const [tab] = await Promise.all([context.waitForEvent('page'), page.getByRole('link').click()]);
    await expect(tab.getByText('Send the item back').first()).toBeVisible();
    await tab.close();
  }
  await expect(page.getByLabel('Message')).toHaveValue(letter);
  await expect
    .poll(async () => (await ok(owner.get('/api/analytics'))).suggestions)
    .toMatchObject([{ question, clicks: 1 }]);

  await page.getByLabel('Message').clear();
  await expect(page.getByText('You may be looking for')).toBeHidden();
});

test("the owner's page drives the bubble, even before it has loaded", async ({ owner, openHost }) => {
  await owner.settings({ languages: ['de'] });
  const [canada] = await owner.addFaqs(FAQS);
  const host = await openHost(`<body>${script(owner, 'chat')}<script>${COMMANDS}</script>`);
  const chat = host.frameLocator('iframe').locator('#chat');
  await expect(chat.getByText('Send the item back')).toBeInViewport();

  await host.evaluate(`Askwell.show(${canada})`);
  await expect(chat.locator('.chat-own').last()).toHaveText('Do you ship to Canada?');
  await expect(chat.getByText('Yes, in 5 days.')).toBeVisible();
  await host.evaluate('Askwell.close()');
  await expect(host.locator('iframe')).toHaveCSS('width', '56px');
  await expect(host.evaluate('Askwell.show("soon")')).rejects.toThrow("needs an FAQ's id");

  await host.evaluate('Askwell.open(); Askwell.setLanguage("de"); Askwell.ask("Wo parke ich mein Fahrrad?")');
  await button(chat, 'Nachricht hinterlassen').last().click();
  await expect(chat.locator('input[type=email]')).toHaveValue('ann@example.com');
  expect(await host.evaluate(() => history.length)).toBe(2);

  const page = host.frameLocator('iframe').locator('html');
  await expect(page).toHaveAttribute('lang', 'de');
  // A language that the site does not offer gives its main one.
  await host.evaluate('Askwell.setLanguage("fi")');
  await expect(page).toHaveAttribute('lang', 'en');
  await host.evaluate('Askwell.setLanguage("de-AT")');
  await expect(page).toHaveAttribute('lang', 'de');
});
