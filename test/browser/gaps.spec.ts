import type { Page } from '@playwright/test';
import { SHOP_FAQS, visitChat } from '../support/chat.ts';
import { createClient, type Owner, ok } from '../support/client.ts';
import { SHOP } from '../support/traffic.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

const VOUCHERS = 'Do you sell gift vouchers?';

function miss({ url, publicId }: Owner, message: string) {
  return ok(createClient(url).post('/api/chat', { publicId, visitorId: 'visitor-a', message }));
}

async function askChatbot(visitor: Page, owner: Owner, message: string) {
  await visitor.goto(`${owner.url}/view/${owner.publicId}`);
  await visitor.locator('#chat-toggle').click();
  const field = visitor.locator('.chat-composer textarea');
  await field.fill(message);
  await field.press('Enter');
  return visitor.locator('.chat-reply').last();
}

test.beforeEach(({ owner }) => owner.addFaqs(SHOP));

test('a declined question becomes a gap, then an answer, and the gap closes', async ({
  dashboard,
  browser,
  owner,
}) => {
  const visitor = await browser.newPage();
  await expect(await askChatbot(visitor, owner, VOUCHERS)).toContainText('I don’t know');

  await dashboard.goto('/analytics');
  await dashboard.getByRole('link', { name: `${VOUCHERS} 1 visitor` }).click();
  await button(dashboard, 'Draft from my cards').click();
  await expect(dashboard.getByText('No answer to this question was found')).toBeVisible();
  await expectPresentable(dashboard);
  await button(dashboard, 'Write it myself').click();
  await dashboard.getByRole('textbox', { name: 'Answer' }).fill('Yes, from $10, and they never expire.');
  await button(dashboard, 'Save').click();
  await expect(dashboard.getByRole('heading', { name: 'No open gaps' })).toBeVisible();

  await expect(await askChatbot(visitor, owner, VOUCHERS)).toContainText('they never expire');
  await visitor.close();
  await dashboard.getByText('Closed (1)').click();
  await expect(dashboard.getByRole('list', { name: 'Closed gaps' })).toContainText(VOUCHERS);
  await expectPresentable(dashboard);
});

test('a draft from the cards holds only the wording that the owner let through', async ({
  dashboard,
  owner,
}) => {
  const card = await owner.addCard({
    title: 'Gift vouchers',
    detail: '<p>We sell gift vouchers from $10 to $500.</p>',
  });
  await miss(owner, 'Do you sell gift vouchers to a@example.com?');
  await miss(owner, 'Do you sell gift vouchers for Grandma?');
  await dashboard.goto('/gaps');
  await expect(dashboard.getByRole('list', { name: 'Open gaps' })).toContainText('to [email]?');
  await expectPresentable(dashboard);

  await button(dashboard, 'Write answer').click();
  await dashboard.getByRole('textbox', { name: 'Question' }).fill(VOUCHERS);
  await expect(dashboard.getByRole('checkbox', { name: 'Grandma' })).not.toBeChecked();
  await button(dashboard, 'Draft from my cards').click();
  await expect(dashboard.getByRole('textbox', { name: 'Answer' })).toContainText('from $10 to $500');
  await dashboard.getByRole('checkbox', { name: 'Published' }).uncheck();
  await button(dashboard, 'Save').click();

  await expect(dashboard.getByRole('link', { name: 'Finish the draft' })).toBeVisible();
  expect((await owner.faqs()).at(-1)).toMatchObject({
    question: VOUCHERS,
    status: 'draft',
    alternates: ['Do you sell gift vouchers to [email]?'],
    sources: [{ cardId: card.id }],
  });
});

test('a gap is added to an FAQ or dismissed, and either can be undone', async ({ dashboard, owner }) => {
  await owner.addFaq({ question: 'Is Canada still a draft?', status: 'draft' });
  await miss(owner, 'Is Toronto covered?');
  await dashboard.goto('/gaps');
  const none = dashboard.getByRole('heading', { name: 'No open gaps' });

  await button(dashboard, 'Add to an FAQ').click();
  await dashboard.getByRole('combobox', { name: 'Which FAQ answers this?' }).fill('Canada');
  await expect(dashboard.getByRole('option')).toHaveText(['Do you ship to Canada?']);
  await dashboard.getByRole('option', { name: 'Do you ship to Canada?' }).click();
  await expectPresentable(dashboard);
  await button(dashboard, 'Add to this FAQ').click();
  await expect(none).toBeVisible();
  const [{ id }] = await owner.faqs();
  await ok(owner.put(`/api/faqs/${id}`, { alternates: ['Is Toronto covered?', 'From a colleague'] }));
  await button(dashboard, 'Undo').click();

  await button(dashboard.getByRole('list', { name: 'Open gaps' }), 'Dismiss').click();
  await expect(none).toBeVisible();
  await dashboard.getByText('Dismissed (1)').click();
  await button(dashboard, 'Restore').click();
  await expect(dashboard.getByText('Open (1)')).toBeVisible();
  expect((await owner.faqs())[0].alternates).toEqual(['From a colleague']);
});

test('a question that got the answer to another gets its own FAQ, put as a proper question', async ({
  dashboard,
  owner,
}) => {
  const basic = 'What does a basic service include?';
  await owner.addFaq({ question: basic, answer: 'A basic service includes brakes and gears.' });
  const chat = visitChat(owner);
  await ok(chat.vote(await chat.ask('what does a service include'), false));

  await dashboard.goto('/gaps');
  await expect(dashboard.getByText(`your FAQ “${basic}”, and that was voted down.`)).toBeVisible();
  await expect(dashboard.getByRole('link', { name: 'Improve the answer' })).toBeVisible();
  await expectPresentable(dashboard);
  await button(dashboard, 'Write answer').click();
  await expect(dashboard.getByRole('link', { name: 'improve that answer' })).toBeVisible();
  await expectPresentable(dashboard);
  await button(dashboard, 'Write it myself').click();
  await dashboard.getByRole('textbox', { name: 'Answer' }).fill('That depends on its level.');
  await button(dashboard, 'Save').click();
  await expect(dashboard.getByRole('heading', { name: 'No open gaps' })).toBeVisible();
  expect((await owner.faqs()).at(-1)).toMatchObject({
    question: 'What does a service include?',
    alternates: [],
  });
});

test('a gap from the answer to that very question opens its FAQ, from every way in', async ({
  dashboard,
  owner,
}) => {
  const chat = visitChat(owner);
  await ok(chat.vote(await chat.ask('which cards do you accept'), false));
  for (const [path, link] of [
    ['/gaps', 'Improve the answer'],
    ['/analytics', '1 visitor'],
  ] as const) {
    await dashboard.goto(path);
    await dashboard.getByRole('link', { name: link }).click();
    await expect(dashboard.getByRole('textbox', { name: 'Answer' })).toContainText('Visa');
  }
});

test('a gap is split, and a wording that a suggestion settled is added to its FAQ', async ({
  dashboard,
  owner,
}) => {
  const asked = 'Is wrapping available for bicycles?';
  await owner.addFaqs(SHOP_FAQS.slice(3));
  await miss(owner, 'Do you sell concert tickets?');
  await miss(owner, 'Do concert tickets expire?');
  const chat = visitChat(owner);
  const [{ faqId, title }] = (await chat.ask(asked)).sources;
  await ok(chat.vote(await chat.ask(title, { faqId }), true));

  await dashboard.goto('/gaps');
  await expect(dashboard.getByRole('list', { name: 'Answered by a suggestion' })).toContainText(asked);
  await expectPresentable(dashboard);
  await button(dashboard, 'Split').click();
  await dashboard.getByRole('checkbox', { name: 'expire' }).check();
  await expectPresentable(dashboard);
  await button(dashboard, 'Make a separate gap').click();
  await expect(dashboard.getByText('Open (2)')).toBeVisible();

  await button(dashboard, 'Add to this FAQ').click();
  await expect(dashboard.getByText('Answered by a suggestion')).toBeHidden();
  expect((await visitChat(owner).ask(asked)).outcome).toBe('answered');
});
