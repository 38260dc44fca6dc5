import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { visitChat } from '../support/chat.ts';
import { createClient, type Owner, ok } from '../support/client.ts';
import { SHOP } from '../support/traffic.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

function log({ url, publicId }: Owner, name: string, body: object) {
  return ok(createClient(url).post(`/api/log-${name}`, { publicId, ...body }));
}

function rowsOf(page: Page, table: string) {
  return page.getByRole('table', { name: table }).locator('tbody tr');
}

test("what a visitor does on the page shows in the owner's figures", async ({
  dashboard,
  browser,
  owner,
}) => {
  await owner.addFaqs(SHOP);
  const visitor = await browser.newPage();
  await visitor.route('https://example.com/**', (route) => route.fulfill({ body: '' }));
  const beacon = async (name: string, act: () => Promise<unknown>) => {
    await Promise.all([visitor.waitForResponse(new RegExp(`/api/log-${name}`)), act()]);
  };
  await beacon('visit', () => visitor.goto(`${owner.url}/view/${owner.publicId}`));
  await beacon('visit', () => visitor.reload());
  await beacon('category-click', () =>
    visitor
      .getByText(/^shipping/i)
      .first()
      .click(),
  );
  await beacon('faq-click', () => visitor.getByText('Do you ship to Canada?').click());
  await beacon('vote', () => button(visitor, 'Yes').click());
  await beacon('inner-link-click', () => visitor.getByRole('link', { name: 'our rates' }).click());
  await beacon('search', () => visitor.getByRole('combobox').fill('canada'));
  await visitor.close();

  await dashboard.goto(`/view/${owner.publicId}`);
  await dashboard.goto('/analytics');
  await expect(button(dashboard, 'Total Unique Visitors 1')).toBeVisible();
  await button(dashboard, 'Total Views 2').click();
  await expect(rowsOf(dashboard, 'Most Clicked FAQs')).toHaveText(['Do you ship to Canada?1']);
  await expect(rowsOf(dashboard, 'Most Clicked Categories')).toHaveText(['shipping1']);
  await expect(rowsOf(dashboard, 'Most Clicked Inner Links')).toHaveText([
    'https://example.comDo you ship to Canada?1',
  ]);
  await expect(rowsOf(dashboard, 'Was This Helpful?')).toHaveText(['Do you ship to Canada?10100%']);
  await expect(rowsOf(dashboard, 'Top Searches')).toHaveText(['canada1']);

  const chart = dashboard.getByRole('slider', { name: 'Views by day' });
  await chart.press('Home');
  await expect(chart).toHaveAttribute('aria-valuetext', /: 0$/);
  await expectPresentable(dashboard);
});

test("chats are counted in plain sight, timed in the site's zone, and apart from the owner's tests", async ({
  dashboard,
  owner,
}) => {
  const timeZone = 'Asia/Kathmandu';
  await owner.addFaqs(SHOP);
  await owner.settings({ timeZone });
  for (const message of ['Do you ship to Canada?', 'Capital of Peru?']) await visitChat(owner).ask(message);
  await visitChat(owner, 'me', owner).ask('Is this thing on?');
  const [{ messages }] = await ok(owner.get(`/api/chat-history/${owner.publicId}?from=visitors`));
  const clock = new Date(messages.at(-1).at)
    .toLocaleTimeString('en-US', { timeStyle: 'short', timeZone })
    .slice(0, -3);

  await dashboard.goto('/analytics');
  await button(dashboard, 'Chat Questions 2').click();
  await expect(dashboard.getByRole('slider', { name: 'Chat Questions by day' })).toHaveAttribute(
    'aria-valuetext',
    /: 2$/,
  );
  await expect(dashboard.getByText('1 of 2', { exact: true })).toBeVisible();
  await expect(dashboard.getByRole('button', { name: /4 messages/ })).toContainText(clock);
  await expect(dashboard.getByText('Is this thing on?')).toBeHidden();
  await dashboard.getByLabel('Whose chats').selectOption('Your tests and bots');
  await dashboard.getByText('Is this thing on?').click();
  await expect(dashboard.getByText('· A test')).toBeVisible();
  await expectPresentable(dashboard);
});

test('the next steps lead on to naming a live page, until its first visitor', async ({
  dashboard,
  owner,
}) => {
  await owner.addFaq();
  await dashboard.goto('/analytics');
  await expect(dashboard.getByRole('link', { name: 'Name your page' })).toHaveAttribute('href', '/settings');

  await log(owner, 'visit', { visitorId: 'visitor-a' });
  await dashboard.reload({ waitUntil: 'networkidle' });
  await expect(button(dashboard, 'Total Views 1')).toBeVisible();
  await expect(dashboard.getByText('Next steps')).toBeHidden();
});

test('the period can be chosen, survives a reload, and is exported', async ({ dashboard, owner }) => {
  await log(owner, 'search', { query: `<b>${'long'.repeat(40)}</b>`, results: 1 });
  await dashboard.goto('/analytics');
  await expect(rowsOf(dashboard, 'Top Searches')).toContainText(['<b>longlong']);
  await button(dashboard, 'Last 30 days').click();
  await expectPresentable(dashboard);
  await dashboard.getByRole('menuitem', { name: 'Custom range' }).click();
  await dashboard.getByLabel('From', { exact: true }).fill('2020-03-07');
  await dashboard.getByLabel('To', { exact: true }).fill('2020-03-01');
  await button(dashboard, 'Apply').click();
  await expect(dashboard.getByText(/Mar 1\s–\s7, 2020, compared with the 7 days before/)).toBeVisible();

  await dashboard.reload();
  await expect(dashboard.getByText('No data available')).toHaveCount(6);
  await button(dashboard, 'Export CSV').click();
  const download = dashboard.waitForEvent('download');
  await dashboard.getByRole('menuitem', { name: 'Totals by day' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/\n2020-03-07,0,0,0,0,0,0,0$/);
});

test('Analyze Data says when there is too little, and links a finding to its fix', async ({
  dashboard,
  owner,
}) => {
  const [faqId] = await owner.addFaqs(SHOP);
  await dashboard.goto('/analytics');
  await button(dashboard, 'Analyze Data').click();
  await expect(dashboard.getByText('There is too little data')).toBeVisible();

  for (const visitorId of ['a', 'b', 'c']) await log(owner, 'vote', { visitorId, faqId, helpful: false });
  await button(dashboard, 'Analyze Data').click();
  await expect(dashboard.getByText('3 of 3 votes say')).toBeVisible();
  await expectPresentable(dashboard);
  await dashboard.getByRole('link', { name: 'Rewrite it' }).click();
  await expect(dashboard.getByRole('textbox', { name: 'Question' })).toHaveValue('Do you ship to Canada?');
});

test('failures are named, and can be retried', async ({ dashboard }) => {
  await dashboard.route(/\/api\/(analytics|ai\/analyze)/, (route) => route.fulfill({ status: 500 }));
  await dashboard.goto('/analytics');
  await expect(dashboard.getByText('Failed to load data')).toBeVisible();
  await dashboard.route('**/api/analytics?*', (route) => route.continue());
  await button(dashboard, 'Try again').click();
  await button(dashboard, 'Analyze Data').click();
  await expect(dashboard.getByText('Failed to analyze data')).toBeVisible();
});

test('a reply that was voted down is neither helpful nor answered', async ({ dashboard, owner }) => {
  await owner.addFaqs(SHOP);
  const chat = visitChat(owner);
  await ok(chat.vote(await chat.ask('Do you ship to Canada?'), false));
  await chat.ask('Which cards do you accept?');
  await dashboard.goto('/analytics');
  const totals = dashboard.getByRole('region', { name: 'Totals' });
  await expect(totals).toContainText('Found Helpful0%0 of 1');
  await expect(totals).toContainText('Chats Answered50%1 of 2');
});
