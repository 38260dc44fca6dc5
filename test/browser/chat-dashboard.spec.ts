import { SHOP_FAQS, visitChat } from '../support/chat.ts';
import { ok } from '../support/client.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

const [CANADA, , RETURNS] = SHOP_FAQS;

test.beforeEach(({ owner }) => owner.addFaqs(SHOP_FAQS));

test('the owner tries the chatbot while it is off, and teaches it in both ways', async ({
  dashboard: page,
  owner,
}) => {
  await owner.settings({ chatbot: false });
  await page.goto('/chatbot');
  const log = page.getByRole('log');
  async function ask(message: string) {
    await page.getByLabel('Your question').fill(message);
    await page.keyboard.press('Enter');
  }

  await ask(CANADA.question);
  await expect(log.getByRole('link', { name: CANADA.question })).toBeVisible();

  await ask('Money back guarantee?');
  await page.getByRole('button', { name: 'Pick the right FAQ' }).click();
  await page.getByRole('combobox', { name: 'FAQ' }).fill('return');
  await page.getByRole('option', { name: RETURNS.question }).click();
  await expectPresentable(page);
  await page.getByRole('button', { name: 'Teach it' }).click();
  await expect(log).toContainText('within 30 days');
  expect((await ok(owner.get(`/api/faqs/${RETURNS.id}`))).alternates).toEqual(['Money back guarantee?']);

  await ask('Are kites in stock?');
  await page.getByRole('button', { name: 'Write an answer' }).click();
  await page.getByRole('textbox', { name: 'Answer' }).fill('Kites arrive every spring.');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(log.getByRole('link', { name: 'Are kites in stock?' })).toBeVisible();
  await expectPresentable(page);
  expect(await ok(owner.get(`/api/chat-history/${owner.publicId}`))).toEqual([]);
});

test('the owner says that nothing answers a question, sees it listed, and takes it back', async ({
  dashboard: page,
  owner,
}) => {
  const question = 'Do you offer gift wrapping paper?';
  await page.goto('/chatbot');
  await page.getByLabel('Your question').fill(question);
  await page.keyboard.press('Enter');
  await button(page, 'Not the right answer?').click();
  await button(page, 'Nothing here answers this').click();
  await expect(page.getByRole('log')).toContainText('Did not know');
  await expect(page.getByRole('listitem').filter({ hasText: question })).toBeVisible();
  await expectPresentable(page);
  await button(page, `Remove “${question}”`).click();
  await expect(page.getByRole('heading', { name: 'Questions that nothing answers' })).toBeHidden();
  expect((await ok(owner.get('/api/chat/near-misses'))).nearMisses).toEqual([]);
});

test('Turn into an FAQ offers the existing FAQ first, and keeps the wording either way', async ({
  dashboard: page,
  owner,
}) => {
  const message = 'Can I return a gift that is unused?';
  await ok(visitChat(owner).leaveMessage({ message }));
  await page.goto('/inbox');
  await button(page, 'Turn into an FAQ').click();
  await expect(page.getByRole('dialog')).toContainText('within 30 days');
  await button(page, 'No, write a new FAQ').click();
  await page.getByRole('textbox', { name: 'Question' }).fill('Can presents be sent back?');
  await button(page, 'Write it myself').click();
  await page.getByRole('textbox', { name: 'Answer' }).fill('Yes.');
  await button(page, 'Save').click();
  await expect(page.getByText('FAQ published.')).toBeVisible();
  const written = (await owner.faqs()).at(-1);
  expect(written).toMatchObject({ question: 'Can presents be sent back?', alternates: [message] });

  await ok(owner.delete(`/api/faqs/${written.id}`));
  await button(page, 'Turn into an FAQ').click();
  await button(page, 'Add to this FAQ').click();
  await expect(page.getByText('Added as another way to ask.')).toBeVisible();
  expect((await ok(owner.get(`/api/faqs/${RETURNS.id}`))).alternates).toEqual([message]);
});

test('a left message is counted as unread, read, answered by mail and done', async ({
  dashboard: page,
  owner,
}) => {
  const chat = visitChat(owner);
  await chat.ask('Capital of Peru?');
  await ok(chat.leaveMessage({ email: 'ana?bcc=eve&x@example.com', message: '<b>Kites</b>?' }));
  await page.goto('/chatbot');
  await page.getByRole('link', { name: 'Inbox 1 unread' }).click();

  const entry = page.getByRole('article');
  await expect(entry).toContainText('<b>Kites</b>?');
  await expect(entry.getByRole('link', { name: 'Reply by mail' })).toHaveAttribute(
    'href',
    /^mailto:ana%3Fbcc%3Deve%26x@example\.com\?subject=.*Kites/,
  );
  await expect.poll(() => ok(owner.get('/api/inbox/counts'))).toEqual({ unread: 0, open: 1, done: 0 });
  await expectPresentable(page);
  await entry.getByRole('button', { name: 'Show the chat' }).click();
  await expect(page.getByRole('dialog')).toContainText('Capital of Peru?');
  await page.keyboard.press('Escape');

  await entry.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByText('No open messages')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await entry.getByRole('button', { name: /^Delete/ }).click();
  await page.getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByText('No open messages')).toBeVisible();
});

test('a left message becomes an FAQ, without the words around its question, even if it is deleted meanwhile', async ({
  dashboard: page,
  owner,
}) => {
  const message = 'Hi,\nDo you sell kites? Call me on 07700 900123.\nAna';
  await ok(visitChat(owner).leaveMessage({ email: 'ana@example.com', message }));
  await page.clock.install();
  await page.goto('/inbox');
  await button(page, 'Turn into an FAQ').click();
  await button(page, 'Write it myself').click();
  await page.getByRole('textbox', { name: 'Answer' }).fill('Every spring.');

  const [{ id }] = (await ok(owner.get('/api/inbox'))).messages;
  await ok(owner.delete(`/api/inbox/${id}`));
  await page.clock.fastForward('02:00');
  await expect(page.getByText('No open messages')).toBeAttached();
  await button(page, 'Save').click();
  await expect(page.getByText('FAQ published.')).toBeVisible();
  expect((await owner.faqs()).at(-1)).toMatchObject({ question: 'Do you sell kites?', alternates: [] });
});

test('chat histories are paged, searched, opened and deleted, and the owner sets how long they stay', async ({
  dashboard: page,
  owner,
}) => {
  await visitChat(owner, 'visitor-first').ask('<i>Quokka</i> plush?');
  for (let number = 0; number < 10; number++)
    await visitChat(owner, `visitor-${number}`).ask(CANADA.question);
  await page.goto('/analytics');
  const panel = page.locator('section', { has: page.getByRole('heading', { name: 'Chat Histories' }) });
  const visitors = panel.getByRole('button', { name: /visitor-/ });
  await expect(visitors).toHaveCount(10);
  await panel.getByRole('button', { name: 'Older' }).click();
  await expect(visitors).toHaveCount(1);

  await panel.getByLabel('Search chats').fill('quokka');
  await expect(visitors).toHaveText([/<i>Quokka<\/i> plush\?.*visitor-first/]);
  await visitors.click();
  await expect(panel.getByText('Did not know')).toBeVisible();
  await expectPresentable(page);
  await panel.getByRole('button', { name: 'Delete this history' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Yes' }).click();
  await expect(panel).toContainText('No chat holds these words.');

  await panel.getByLabel('Keep chats for').selectOption('30');
  await page.getByRole('dialog').getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByText('Chats are now kept for 30 days.')).toBeVisible();
});
