// Remakes the pictures in docs/images from the built product and the demo account.
import { execSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { serve } from '../test/support/command.ts';
import { findChromium } from '../test/support/outside-parts.ts';

async function save(page: Page, name: string): Promise<void> {
  await page.waitForLoadState('networkidle');
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
}

async function takePictures(context: BrowserContext, password: string | undefined): Promise<void> {
  const session = await context.request.post('/api/signin', {
    data: { email: 'demo@example.com', password },
  });
  const page = await context.newPage();

  await page.goto('/analytics');
  await page.getByText('Total Unique Visitors').waitFor();
  await save(page, 'analytics');

  await page.goto(`/view/${(await session.json()).publicId}`);
  await page.locator('summary').first().click();
  await page.getByRole('button', { name: 'Chat with us' }).click();
  const message = page.locator('#chat').getByRole('textbox');
  await message.fill('how long will delivery take?');
  await message.press('Enter');
  await page.getByRole('log').getByRole('link').first().waitFor();
  await save(page, 'public-page');

  await context.request.post('/api/signup', { data: { email: 'new@example.com', password } });
  await page.goto('/knowledge');
  await page.getByRole('button', { name: 'Try an example business' }).click();
  await page.getByRole('button', { name: 'Generate FAQ' }).first().click();
  await page.getByRole('button', { name: 'Publish all' }).waitFor();
  await save(page, 'review');
}

const DATA_DIR = await mkdtemp(join(tmpdir(), 'askwell-screenshots-'));
const seeded = execSync('npm run seed', {
  env: { ...process.env, DATA_DIR, DATABASE_URL: '' },
  encoding: 'utf8',
});
const server = await serve({ DATA_DIR });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const context = await browser.newContext({ baseURL: server.url, viewport: { width: 1280, height: 800 } });
  await takePictures(context, /Password: (\S+)/.exec(seeded)?.[1]);
} finally {
  await browser.close();
  await server.stop();
  await rm(DATA_DIR, { recursive: true });
}
