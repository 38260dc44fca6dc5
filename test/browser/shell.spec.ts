import { gzipSync } from 'node:zlib';
import { PASSWORD } from '../support/client.ts';
import { button, expect, expectPresentable, signIn, test } from './fixtures.ts';

test('signed out, every screen shows the landing page', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const path of ['/knowledge', '/faq', '/settings', '/']) {
    await page.goto(path);
    await expect(button(page, 'Start now')).toBeVisible();
  }
  await expect(page).toHaveURL('/analytics');
  await expect(page.locator('[data-typing]')).toHaveCount(0);
  await expect(page.frameLocator('iframe').getByText('What is Askwell?', { exact: true })).toBeVisible();
  await expect(page.getByText(/sample data/i).first()).toBeVisible();
  await expectPresentable(page);

  await button(page, 'Menu').click();
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await expect(menu.locator('a, button')).toHaveText([
    'About us',
    'FAQ',
    'Create Your FAQ',
    'Request a Demo',
    'Sign in',
    'Dark theme',
  ]);
  await expect(menu.getByRole('link', { name: 'Request a Demo' })).toHaveAttribute('href', '/view/sample');
  await expectPresentable(page);
  await page.mouse.click(20, 400);
  await expect(menu).toBeHidden();

  await button(page, 'Menu').click();
  await menu.getByRole('link', { name: 'About us' }).click();
  await expect(page.getByRole('heading', { name: 'About Askwell' })).toBeInViewport();
});

test('the headline is typed a letter every 100 ms', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  const typed = page.locator('h1 > span').first();
  await expect(typed).toHaveAttribute('data-typing');
  await page.clock.runFor(2000);
  await expect(typed).toHaveText('Your FAQ answers.');
  await expect(typed).not.toHaveAttribute('data-typing');
});

test('the sign-in modal names each mistake and keeps what was typed', async ({ page, owner }) => {
  await page.goto('/');
  await button(page, 'Create FAQ').click();
  const alert = page.getByRole('dialog').getByRole('alert');
  const password = page.getByLabel('Password', { exact: true });

  await button(page, 'Create Account').click();
  await expect(alert).toHaveText('Please fill in all fields.');
  await page.getByLabel('Email').fill(owner.email.toUpperCase());
  await password.fill(PASSWORD);
  await page.getByLabel('Confirm Password').fill('something else');
  await button(page, 'Create Account').click();
  await expect(alert).toHaveText('Passwords do not match.');
  await page.getByLabel('Confirm Password').fill(PASSWORD);
  await button(page, 'Create Account').click();
  await expect(alert).toContainText(/already/);
  await expect(password).toHaveValue(PASSWORD);
  await expectPresentable(page);

  await button(page, 'Sign In').click();
  await button(page, 'Forgot Password').click();
  await button(page, 'Send Reset Link').click();
  await expect(page.getByRole('dialog')).toContainText(/Mail is not set up.*askwell reset-password/);
  await button(page, 'Back to Sign In').click();

  await password.fill('not the password');
  await password.press('Enter');
  await expect(alert).toBeVisible();
  await password.fill(PASSWORD);
  await password.press('Enter');
  await expect(page.getByRole('heading', { name: 'Knowledge Base' })).toBeVisible();

  await button(page, 'Menu').click();
  await button(page, 'Sign Out').click();
  await expect(button(page, 'Start now')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Start now')).toBeVisible();
});

test('a reset link sets a new password once', async ({ page, owner, server }) => {
  const link = /http\S+/.exec(await server.run('reset-password', owner.email))?.[0] ?? '';
  async function reset() {
    await page.goto(link);
    await page.getByLabel('Password', { exact: true }).fill('a brand new password');
    await page.getByLabel('Confirm Password').fill('a brand new password');
    await button(page, 'Set Password').click();
  }

  await reset();
  await expect(page).toHaveURL('/knowledge');
  expect((await owner.get('/api/session')).status).toBe(401);
  await reset();
  await expect(page.getByRole('alert')).toContainText(/link/);
  await expectPresentable(page);
});

test("a new account's home screen leads on, and only the theme is kept in the browser", async ({
  dashboard: page,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Add knowledge' }).click();
  await expect(page).toHaveURL('/knowledge');
  await button(page, 'Menu').click();
  await button(page, 'Dark theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['theme']);
});

test('an unknown address says so', async ({ page }) => {
  expect((await page.goto('/nowhere'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await expectPresentable(page);
});

test('a chunk that fails to load is fetched again, and one that keeps failing is explained', async ({
  browser,
  server,
  owner,
}) => {
  // A context of its own, because React reports the provoked errors on the console.
  const context = await browser.newContext({ baseURL: server.url });
  await signIn(context, owner);
  const page = await context.newPage();

  await page.route('**/SettingsScreen-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('/settings');
  await expect(page.getByLabel('Page Name')).toBeVisible();

  await page.route('**/BinScreen-*.js', (route) => route.abort());
  await page.goto('/bin');
  await expect
    .poll(() => page.evaluate(() => performance.getEntriesByType('navigation')[0].type).catch(() => ''))
    .toBe('reload');
  await expect(page.getByRole('heading', { name: 'Unexpected Application Error!' })).toBeVisible();
  await expect(page.getByText('ChunkLoadError')).toBeVisible();
  await expectPresentable(page);
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(page.getByRole('heading', { name: 'Bin', exact: true })).toBeVisible();
  await context.close();
});

for (const [who, path] of [
  ['a visitor', '/'],
  ['a new owner', '/'],
  ['a new owner', '/knowledge'],
]) {
  test(`the first screen of ${who} at ${path} loads at most 250 KB of gzipped script and CSS`, async ({
    page,
    context,
    owner,
  }) => {
    if (who === 'a new owner') await signIn(context, owner);
    const sizes: Promise<number>[] = [];
    page.on('response', (response) => {
      if (response.frame() === page.mainFrame() && /\.(?:js|css)$/.test(response.url())) {
        sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length));
      }
    });
    await page.goto(path, { waitUntil: 'networkidle' });
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    const kilobytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
    console.log(`${kilobytes.toFixed(0)} KB for ${who} at ${path}`);
    expect(kilobytes).toBeLessThanOrEqual(250);
  });
}
