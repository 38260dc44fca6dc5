// Remakes the pictures in docs/images from the built product and the demo account.
import { execSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Locator, type Page } from '@playwright/test';
import { type Client, createClient, ok, signUp } from '../test/support/client.ts';
import { addWriter } from '../test/support/colleague.ts';
import { serve } from '../test/support/command.ts';
import { findAllModels, untilSemantic } from '../test/support/models.ts';
import { findChromium } from '../test/support/outside-parts.ts';
import { changeCard } from '../test/support/stale.ts';

const WINDOW = { width: 1100, height: 740 };

/** The whole window, or only one part of it. */
async function save(page: Page, file: string, part?: Locator): Promise<void> {
  await page.waitForLoadState('networkidle');
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    scrollTo(0, 0);
    for (const toast of document.querySelectorAll<HTMLElement>('.mantine-Notification-root'))
      toast.style.display = 'none';
  });
  const quality = file.endsWith('.webp') ? 80 : undefined;
  await (part ?? page).screenshot({ path: `docs/images/${file}`, quality, animations: 'disabled' });
}

function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name }).first();
}

async function signIn(page: Page, client: Client): Promise<void> {
  const [name = '', value = ''] = client.cookie().split('=');
  await page.context().addCookies([{ name, value, url: client.url }]);
}

async function showDemoShop(page: Page, url: string, password: string | undefined): Promise<void> {
  const owner = createClient(url);
  const { publicId } = await ok(owner.post('/api/signin', { email: 'demo@example.com', password }));
  await untilSemantic(owner);
  await signIn(page, owner);

  await page.goto('/analytics');
  await page.getByText('Total Unique Visitors').waitFor();
  await save(page, 'analytics.png');

  await page.goto('/gaps');
  await button(page, 'Write answer').waitFor();
  await save(page, 'gaps.webp');

  await page.goto('/settings');
  await save(page, 'settings.webp');

  await page.goto('/chatbot');
  await page.getByLabel('Your question').fill('do you deliver to Mexico?');
  await page.keyboard.press('Enter');
  await button(page, 'Pick the right FAQ').or(button(page, 'Not the right answer?')).waitFor();
  await save(page, 'chatbot.webp');

  // In a narrower window the chat covers the answers.
  await page.setViewportSize({ width: 1500, height: 760 });
  await page.goto(`/view/${publicId}`);
  await page.locator('summary').first().click();
  await button(page, 'Chat with us').click();
  await page.locator('#chat').getByRole('textbox').fill('how long will delivery take?');
  await page.keyboard.press('Enter');
  await page.getByRole('log').getByRole('link').first().waitFor();
  await save(page, 'public-page.png');
  await page.setViewportSize(WINDOW);

  await ok(owner.put('/api/MetaData', { languages: ['de'] }));
  const [faq] = await ok(owner.get('/api/faqs'));
  await page.goto('/translations');
  await button(page, faq.question).click();
  await page.getByRole('textbox', { name: 'Question' }).fill('Wie lange dauert die Lieferung?');
  await page
    .getByRole('textbox', { name: 'Answer' })
    .fill('Bis 14 Uhr bestellt, am selben Tag versandt. Standard dauert 2 bis 5 Werktage, Express einen.');
  await button(page, 'Save draft').click();
  await page.getByText('Not in the original').waitFor();
  await save(page, 'translation.webp', page.getByRole('dialog'));
}

async function showFirstSteps(page: Page, url: string): Promise<void> {
  await signIn(page, await signUp(url, 'new@example.com'));
  await page.goto('/knowledge');
  await button(page, 'Draft my FAQs').waitFor();
  await save(page, 'start.webp');

  await button(page, 'Try an example business').click();
  await button(page, 'Generate FAQ').click();
  await button(page, 'Publish all').waitFor();
  await save(page, 'review.png');
}

async function showChanges(page: Page, url: string): Promise<void> {
  const owner = await signUp(url, 'owner@example.com');
  await signIn(page, owner);
  const quote = 'You can return unused items within 30 days of delivery.';
  const card = await owner.addCard({ title: 'Returns', detail: `<p>${quote}</p>` });
  const faq = await owner.addFaq({
    question: 'Can I return an item?',
    answer: '<p>Yes, if it is unused. Send it back within 30 days of delivery.</p>',
    sources: [{ cardId: card.id, quote }],
  });

  const writer = await addWriter(owner, 'writer@example.com');
  const answer = '<p>Yes, if it is unused and in its box. Send it back within 30 days of delivery.</p>';
  await ok(writer.put(`/api/faqs/${faq.id}/proposal`, { answer }));
  await page.goto('/analytics');
  await page.getByRole('link', { name: 'See proposals' }).click();
  await save(page, 'proposal.webp', page.getByRole('article', { name: faq.question }));

  await changeCard(owner, card.id, `<p>${quote.replace('30', '14')}</p>`);
  await page.goto('/faq');
  await button(page, 'Review changes').click();
  await button(page, 'Accept fix').waitFor();
  await save(page, 'changes.webp', page.getByRole('dialog'));
}

const DATA_DIR = await mkdtemp(join(tmpdir(), 'askwell-screenshots-'));
const seeded = execSync('npm run seed', {
  env: { ...process.env, DATA_DIR, DATABASE_URL: '' },
  encoding: 'utf8',
});
const models = await findAllModels('the pictures');
if (!models) process.exit(1);
const server = await serve({ DATA_DIR, ...models });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ baseURL: server.url, viewport: WINDOW });
  await showDemoShop(page, server.url, /Password: (\S+)/.exec(seeded)?.[1]);
  await showFirstSteps(page, server.url);
  await showChanges(page, server.url);
} finally {
  await browser.close();
  await server.stop();
  await rm(DATA_DIR, { recursive: true });
}
